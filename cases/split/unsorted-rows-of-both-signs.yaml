title: Rows come in any order, and a threshold can be 0
rules: [split.best, split.midpoint, predict.strictly-less]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[3], [-1], [10], [1], [-5], [9]]
  labels: [0, 6, 0, 0, 6, 0]
probe: [[-1e-30], [-0.0], [0]]
# The label is 6 for negative values. The neighbours are −1 and 1, and −0 is not less than 0. Gain:
# 12²/2 − 12²/6.
expect:
  source: derived
  trees: [{feature: 0, threshold: 0, gain: 48, left: {leaf: 6}, right: {leaf: 0}}]
  margins: [6, 0, 0]
