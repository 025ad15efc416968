title: With scale_pos_weight, the intercept is the mean under the scaled weights
rules: [intercept.fitted, objective.scale-pos-weight, objective.logistic]
releases: ["3.5+"]
params:
  objective: binary:logistic
  tree_method: hist
  scale_pos_weight: 6
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [1], [1]]
  labels: [0, 0, 0, 1]
probe: [[1]]
# The label 1 has 6 of the weight 9.
expect:
  source: xgboost 3.5.0
  base_score: 0.666666687
  trees: [{leaf: -5.96046448e-08, cover: 1.99999988}]
  margins: [0.693147123]
  predictions: [0.666666687]
