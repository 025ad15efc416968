title: "The loss of count:poisson agrees with xgboost's metric poisson-nloglik"
rules: [objective.poisson]
releases: up to 3.4
params:
  objective: count:poisson
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0, 1, 2, 3, 6, 7]
  weights: [1, 2, 1, 3, 1, 2]
# The metric times the sum of the weights, less the constant Σ w ln y!.
expect:
  source: xgboost 3.4.1
  losses: [-7.3745, -10.85]
  tolerance: 0.0001
