title: Lambda is added once to a node, not once for each row
rules: [leaf.l2, node.cover]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 1, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1], [1], [2]]
  labels: [4, 4, 4, -6]
probe: [[1], [2]]
# Leaves: 12/(3 + 1) and −6/(1 + 1). Gain: 12²/4 + 6²/2 − 6²/5. Covers do not include lambda.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 46.8
      cover: 4
      left: {leaf: 3, cover: 3}
      right: {leaf: -3, cover: 1}
  margins: [3, -3]
