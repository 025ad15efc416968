title: A logistic base_score of 1 is taken as 1 − 1e-6
rules: [intercept.given, objective.logistic]
releases: ["3.2+"]
params:
  objective: binary:logistic
  tree_method: hist
  base_score: 1
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
probe: [[1]]
expect:
  source: xgboost 3.4.1
  trees: [{leaf: -0.999995708, cover: 2.14576494e-06}]
  margins: [12.7451649]
  predictions: [0.999997139]
