title: "The loss of reg:squaredlog1perror agrees with xgboost's metric rmsle"
rules: [objective.squaredlog1perror]
releases: ["3.5+"]
params:
  objective: reg:squaredlog1perror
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
# Half the square of the metric, times the sum of the weights.
expect:
  source: xgboost 3.5.0
  losses: [0.9171, 0.435]
  tolerance: 0.0001
