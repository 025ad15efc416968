title: The shared quantile is multiplied by W / (W + 1e-6)
rules: [intercept.fitted]
releases: 2.0 to 3.0
params:
  objective: reg:quantileerror
  tree_method: exact
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: [0.5]
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [3, 5, 9]
  weights: [1e-05, 1e-05, 1e-05]
expect:
  source: xgboost 3.0.5
  base_score: 4.83870983
  trees: [{leaf: 4.99984981e-06, cover: 2.99999992e-05}]
