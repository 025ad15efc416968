title: A learning rate above 1 is not capped
rules: [leaf.learning-rate]
params: {tree_method: exact, base_score: 0, eta: 1.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-2, 4]
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, left: {leaf: -3}, right: {leaf: 6}}]
