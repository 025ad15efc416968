title: A logistic prediction is the sigmoid of the whole margin
rules: [predict.link, objective.logistic]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
probe: [[1], [2]]
# The leaves are ∓0.5/0.25, and 1/(1 + e²) = 0.1192.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 2, left: {leaf: -2}, right: {leaf: 2}}]
  margins: [-2, 2]
  predictions: [0.119202922, 0.880797078]
