title: A later feature wins by under three parts in a million
rules: [split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[0, 1], [1, 0], [1, 1]]
  labels: [-1000000, 1000004, 0]
# With a = 1,000,000 and b = 1,000,004, the scores add up to a² + b²/2 on feature 0, and to
# b² + a²/2 on feature 1.
expect:
  source: derived
  trees: [{feature: 1, threshold: 0.5, left: {leaf: 1000004}, right: {leaf: -500000}}]
