title: "The loss of multi:softprob agrees with xgboost's metric mlogloss"
rules: [objective.softprob]
releases: ["3.5+"]
params:
  objective: multi:softprob
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0, 0, 1, 2, 1, 2]
  weights: [1, 2, 1, 3, 1, 2]
# The metric times the sum of the weights.
expect:
  source: xgboost 3.5.0
  losses: [8.2558, 6.4302]
  tolerance: 0.0001
