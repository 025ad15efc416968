title: Absolute error starts at the median however little the rows weigh
rules: [intercept.fitted, objective.absoluteerror]
releases: ["3.5+"]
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
# The weights add up to less than 1e-6, so the scale is still 0.
expect:
  source: xgboost 3.5.0
  base_score: 3
  trees: [{leaf: 0, cover: 2.00000002e-07}]
