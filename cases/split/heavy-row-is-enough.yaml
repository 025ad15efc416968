title: One heavy row meets min_child_weight
rules: [split.min-child-weight, objective.row-weights]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 2, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [8, 0, 0]
  weights: [2, 1, 1]
probe: [[1], [2]]
# The first row has h = 2. Gain: 16²/2 − 16²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 64, left: {leaf: 8}, right: {leaf: 0}}]
  margins: [8, 0]
