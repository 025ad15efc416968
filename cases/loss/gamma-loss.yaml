title: "The loss of reg:gamma agrees with xgboost's metric gamma-nloglik"
rules: [objective.gamma]
releases: up to 3.4
params:
  objective: reg:gamma
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0.5, 1, 2.5, 3, 6, 7]
  weights: [1, 2, 1, 3, 1, 2]
# The metric times the sum of the weights.
expect:
  source: xgboost 3.4.1
  losses: [21.5669, 20.5258]
  tolerance: 0.0001
