title: "The loss of reg:pseudohubererror agrees with xgboost's metric mphe"
rules: [objective.pseudohubererror]
releases: up to 3.4
params:
  objective: reg:pseudohubererror
  tree_method: exact
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  huber_slope: 3
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0.5, 1, 2.5, 3, 6, 7]
  weights: [1, 2, 1, 3, 1, 2]
# The metric times the sum of the weights.
expect:
  source: xgboost 3.4.1
  losses: [9.9347, 4.1943]
  tolerance: 0.0001
