title: "The loss of reg:normal agrees with xgboost's metric normal-nloglik"
rules: [objective.normal]
releases: ["3.5+"]
params:
  objective: reg:normal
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
# The metric times the sum of the weights, less the constant W ln(2π)/2.
expect:
  source: xgboost 3.5.0
  losses: [11.2859, 8.6896]
  tolerance: 0.0001
