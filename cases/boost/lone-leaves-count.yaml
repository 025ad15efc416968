title: A tree without a split still moves the margins
rules: [boost.rounds, leaf.learning-rate]
params: {tree_method: exact, base_score: 0, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 3
train:
  rows: [[5], [5]]
  labels: [4, 12]
probe: [[5]]
# A constant column has no candidate. The mean residual is 8, and each round takes half of it.
expect:
  source: derived
  trees: [{leaf: 4}, {leaf: 2}, {leaf: 1}]
  margins: [7]
