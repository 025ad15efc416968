title: "The loss of reg:gamma agrees with xgboost's metric gamma-nloglik"
rules: [objective.gamma]
releases: ["3.5+"]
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
  source: xgboost 3.5.0
  losses: [21.4008, 20.315]
  tolerance: 0.0001
