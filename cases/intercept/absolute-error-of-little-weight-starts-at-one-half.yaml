title: Absolute error starts at 0.5 if the weights add up to less than 1e-6
rules: [intercept.fitted]
releases: up to 3.0
params:
  objective: reg:absoluteerror
  tree_method: exact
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
  source: xgboost 3.0.5
  base_score: 0.5
  trees: [{leaf: 3.99999834e-07, cover: 4.00000005e-07}]
