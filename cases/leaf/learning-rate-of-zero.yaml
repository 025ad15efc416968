title: A learning rate of 0 is not the default, and the tree still splits
rules: [leaf.learning-rate]
params: {tree_method: exact, base_score: 0, eta: 0, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-2, 4]
# The gain is 4 + 16 − 2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 18, left: {leaf: 0}, right: {leaf: 0}}]
