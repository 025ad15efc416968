title: "The loss of reg:expectileerror agrees with xgboost's metric expectile"
rules: [objective.expectileerror]
releases: ["3.3+"]
params:
  objective: reg:expectileerror
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  expectile_alpha: 0.25
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0.5, 1, 2.5, 3, 6, 7]
  weights: [1, 2, 1, 3, 1, 2]
# Half the metric, times the sum of the weights.
expect:
  source: xgboost 3.4.1
  losses: [6.4687, 4.0492]
  tolerance: 0.0001
