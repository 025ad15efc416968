title: The gain has no factor ½, and gamma is not taken off
rules: [split.gain]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  gamma: 3
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [1, 1, 5, 5]
probe: [[1], [4]]
# 2²/2 + 10²/2 − 12²/4 = 16. Halved it would be 8, net of gamma 13, and without the root's score
# 52.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 16, net_gain: 13, left: {leaf: 1}, right: {leaf: 5}}]
  margins: [1, 5]
