title: With scale_pos_weight, the intercept is one Newton step from 0
rules: [intercept.fitted, objective.scale-pos-weight, objective.logistic]
releases: up to 3.4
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
# G = −1.5 and H = 2.25, so the margin is ⅔. The mean under the scaled weights is the probability ⅔.
expect:
  source: xgboost 3.4.1
  base_score: 0.66075635
  trees: [{leaf: 0.0176286083, cover: 2.01741648}]
  margins: [0.684295237]
  predictions: [0.664696693]
