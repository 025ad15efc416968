title: "hist stops at weak splits, with strong ones below them or without"
rules: [prune.early]
params:
  objective: reg:squarederror
  tree_method: hist
  base_score: 0
  learning_rate: 1
  gamma: 20
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 5
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [3, 4, -4, 2, 8, 2, -7, 5]
probe: [[1], [8]]
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 1.625, cover: 8}]
  margins: [1.625, 1.625]
