title: A logistic base_score of 0 is taken as 1e-6
rules: [objective.logistic, intercept.given]
releases: ["3.2+"]
params:
  objective: binary:logistic
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
probe: [[1]]
# The margin starts at about −13.8.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 0.999996006, cover: 1.99999749e-06}]
  margins: [-12.8155136]
  predictions: [2.71826616e-06]
