title: A logistic label may lie between 0 and 1
rules: [objective.logistic]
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
  labels: [0.25, 0.875]
probe: [[1], [2]]
# g = ½ − y is ¼ and −⅜, and h = ¼. Gain: 0.25²/0.25 + 0.375²/0.25 − 0.125²/0.5.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 0.78125, left: {leaf: -1}, right: {leaf: 1.5}}]
  margins: [-1, 1.5]
