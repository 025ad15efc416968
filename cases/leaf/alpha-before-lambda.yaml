title: Alpha comes off the sum, before the division
rules: [leaf.l1, leaf.l2]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 2
  min_child_weight: 0
  max_depth: 1
  alpha: 2
rounds: 1
train:
  rows: [[1], [1], [2], [2]]
  labels: [-5, -5, 3, 3]
probe: [[1], [2]]
# Leaves: −(10 − 2)/(2 + 2) and (6 − 2)/(2 + 2). Gain: 8²/4 + 4²/4 − 2²/6.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 19.3333333, left: {leaf: -2}, right: {leaf: 1}}]
  margins: [-2, 1]
