title: A logistic base margin is a margin, not a probability
rules: [intercept.base-margin, objective.logistic]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.125
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
  base_margin: [0, 0]
# A base margin of 0 gives p = ½ whatever the base score is. Leaves: ∓0.5/0.25.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 2, left: {leaf: -2}, right: {leaf: 2}}]
