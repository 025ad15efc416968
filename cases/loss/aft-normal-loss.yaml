title: "The loss of survival:aft with normal noise agrees with xgboost's metric aft-nloglik"
rules: [objective.aft]
params:
  objective: survival:aft
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  aft_loss_distribution: normal
  aft_loss_distribution_scale: 1.5
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [[2, 2], [0, 3], [4, inf], [1, 5], [7, 7], [3, 6]]
  weights: [1, 2, 1, 3, 1, 2]
# The metric times the sum of the weights.
expect:
  source: xgboost 3.4.1
  losses: [13.4869, 13.2074]
  tolerance: 0.0001
