title: The sketch ranks rows by their weights
rules: [cuts.sketch]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_bin: 2
rounds: 1
train:
  rows: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  weights: [1, 1, 1, 1, 1, 1, 1, 1, 3, 1]
probe: [[5], [6], [7]]
# Half of the weight 12 lies below the cut 6. Counting rows would give 5.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 6
      missing: right
      gain: 80.083313
      cover: 12
      left: {leaf: 2.5, cover: 6}
      right: {leaf: 7.66666651, cover: 6}
  margins: [2.5, 7.66666651, 7.66666651]
