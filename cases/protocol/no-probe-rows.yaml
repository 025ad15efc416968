title: A job need not have probe rows
rules: [protocol.declared, protocol.reply]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
# Gain: 4²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
