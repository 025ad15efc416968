title: Absolute error starts at 0 if the weights add up to less than 1e-6
rules: [intercept.fitted, objective.absoluteerror]
releases: ["3.4"]
params:
  objective: reg:absoluteerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [3, 5]
  weights: [2e-07, 2e-07]
expect:
  source: xgboost 3.4.1
  base_score: 0
  trees: [{leaf: 0, cover: 0}]
