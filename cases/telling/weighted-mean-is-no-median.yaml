title: The fitted intercept is neither the plain mean nor the median
rules: [intercept.fitted]
releases: 2.0+
params:
  objective: reg:squarederror
  tree_method: exact
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 1, 3, 12]
  weights: [1, 1, 2, 4]
probe: [[1], [4]]
expect:
  source: xgboost 3.4.1
  base_score: 6.875
  trees:
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 210.125
      cover: 8
      left: {leaf: -5.125, cover: 4}
      right: {leaf: 5.125, cover: 4}
  margins: [1.75, 12]
