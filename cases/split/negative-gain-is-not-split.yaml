title: Lambda can make the only candidate lose
rules: [split.minimum-gain, leaf.l2]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 1, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [2, 4]
probe: [[1], [2]]
# Gain: 2²/2 + 4²/2 − 6²/3 = −2.
expect:
  source: derived
  trees: [{leaf: 2}]
  margins: [2, 2]
