title: A max_bin of 2 gives one cut, near the median
rules: [cuts.sketch]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  max_bin: 2
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7]]
  labels: [0, 1, 3, 6, 10, 15, 21]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 233.333313
      cover: 7
      left: {leaf: 1.33333337, cover: 3}
      right: {leaf: 13, cover: 4}
