title: Two missing rows lift a child of two present rows over min_child_weight
rules: [split.min-child-weight, missing.learned]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 3
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [null], [null]]
  labels: [9, 8, 1, 0, 2, 1, 0, 1, 9, 8]
probe: [[1], [null]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 141.066666
      cover: 10
      left: {leaf: 8.5, cover: 4}
      right: {leaf: 0.833333313, cover: 6}
  margins: [8.5, 8.5]
