title: The best feature wins, not the first or last that gains
rules: [split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 2, 4, 6, 1, 3, 5, 7]
probe: [[1, 0, 1], [0, 1, 0]]
# The label is f0 + 4·f1 + 2·f2, so the features gain 2, 32 and 8.
expect:
  source: derived
  trees: [{feature: 1, threshold: 0.5, gain: 32, left: {leaf: 1.5}, right: {leaf: 5.5}}]
  margins: [1.5, 5.5]
