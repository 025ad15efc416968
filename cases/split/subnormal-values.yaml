title: Subnormal values are distinct from each other and from 0
rules: [split.distinct-values]
params: {base_score: 0, tree_method: exact, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[0], [1e-40], [3e-40]]
  labels: [0, 0, 6]
expect:
  source: derived
  trees: [{feature: 0, left: {leaf: 0, cover: 2}, right: {leaf: 6, cover: 1}}]
