title: A weak split is pruned at any depth
rules: [prune.gamma]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 7, gamma: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7]]
  labels: [2048, 512, 128, 32, 8, 1, 0]
# Each level parts the largest label from the rest. The last pair, at depth 5, gains only 0.5.
expect:
  source: derived
  trees:
    - {threshold: 1.5, right: {right: {right: {right: {threshold: 5.5, right: {leaf: 0.5, cover: 2}}}}}}
