title: A logistic model starts at the share of positive labels
rules: [intercept.fitted, objective.logistic]
releases: ["3.0+"]
params:
  objective: binary:logistic
  tree_method: exact
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [1], [1]]
  labels: [0, 0, 0, 1]
probe: [[1]]
# One label in four is positive. That leaves G = 0, and the margin ln(1/3).
expect:
  source: derived
  base_score: 0.25
  trees: [{leaf: 0, cover: 0.75}]
  margins: [-1.09861229]
