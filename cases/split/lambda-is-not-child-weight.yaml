title: Lambda does not count towards min_child_weight
rules: [split.min-child-weight]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 2, min_child_weight: 2, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [8, 0, 0, -2]
probe: [[1], [2], [3], [4]]
# The boundary 1.5 has H + λ = 3 on the left but H = 1. At 2.5 the gain is 8²/4 + 2²/4 − 6²/6.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 11, left: {leaf: 2}, right: {leaf: -0.5}}]
  margins: [2, 2, -0.5, -0.5]
