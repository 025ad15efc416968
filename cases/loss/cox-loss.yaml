title: "The loss of survival:cox agrees with xgboost's metric cox-nloglik"
rules: [objective.cox]
params:
  objective: survival:cox
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [1, -2, 3, 0.5, 0, 7]
# The metric times the number of events.
expect:
  source: xgboost 3.4.1
  losses: [3.2904, 3.0728]
  tolerance: 0.0001
