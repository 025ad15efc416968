title: Values near the bottom of float32 are distinct from 0
rules: [split.distinct-values, split.midpoint]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-2e-37], [0], [2e-37], [4e-37]]
  labels: [0, 0, 4, 4]
probe: [[0], [2e-37]]
# The threshold is half of 2e-37. Gain: 8²/2 − 8²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1e-37, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
