title: min_child_weight, by default 1, counts hessians and not rows
rules: [split.min-child-weight, objective.logistic]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [1, 1, 0, 0, 0, 0, 0, 0]
probe: [[2], [4], [5]]
# Each row has h = ¼, so only the middle boundary is admissible. Gain: 0 + 2²/1 − 2²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 4.5, gain: 2, left: {leaf: 0}, right: {leaf: -2}}]
  margins: [0, 0, -2]
