title: Probe rows all through the gap between two values
rules: [predict.unseen, split.midpoint]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[0], [8]]
  labels: [1, 5]
probe: [[0], [0.25], [0.5], [3], [4], [5], [7.5], [8]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: left
      gain: 8
      cover: 2
      left: {leaf: 1, cover: 1}
      right: {leaf: 5, cover: 1}
  margins: [1, 1, 1, 1, 5, 5, 5, 5]
