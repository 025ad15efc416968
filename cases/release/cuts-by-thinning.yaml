title: The cuts are the inner entries of a summary thinned to max_bin + 1
rules: [cuts.sketch]
releases: up to 3.2
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_bin: 4
rounds: 1
train:
  rows: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0, 1, 4, 9, 16, 25, 36, 49, 64, 81]
probe: [[1], [2], [3], [5], [7]]
# Thinning to 5 entries keeps 0, 3, 5, 7 and 9. The labels make the tree use all three cuts.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 7
      missing: right
      gain: 5605.83301
      cover: 10
      left:
        feature: 0
        threshold: 5
        missing: right
        gain: 857.5
        cover: 7
        left:
          feature: 0
          threshold: 3
          missing: right
          gain: 140.833344
          cover: 5
          left: {leaf: 1.66666663, cover: 3}
          right: {leaf: 12.5, cover: 2}
        right: {leaf: 30.5, cover: 2}
      right: {leaf: 64.6666641, cover: 3}
  margins: [1.66666663, 1.66666663, 12.5, 30.5, 64.6666641]
