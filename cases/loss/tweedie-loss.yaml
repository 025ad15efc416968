title: "The loss of reg:tweedie agrees with xgboost's metric tweedie-nloglik@1.25"
rules: [objective.tweedie]
releases: up to 3.4
params:
  objective: reg:tweedie
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  tweedie_variance_power: 1.25
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0.5, 1, 2.5, 3, 6, 7]
  weights: [1, 2, 1, 3, 1, 2]
# The metric times the sum of the weights.
expect:
  source: xgboost 3.4.1
  losses: [130.893, 128.563]
  tolerance: 0.0001
