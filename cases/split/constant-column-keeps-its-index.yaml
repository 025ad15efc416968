title: A constant column is passed over, and the others keep their numbers
rules: [split.best, protocol.reply]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[7, 1, 0], [7, 2, 0]]
  labels: [0, 4]
probe: [[9, 1, 9], [0, 2, 0]]
# Only feature 1 has a boundary. Gain: 4²/2.
expect:
  source: derived
  trees: [{feature: 1, threshold: 1.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
