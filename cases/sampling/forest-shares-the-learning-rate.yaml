title: The trees of a forest share eta, and all see the same gradients
rules: [forest.parallel-trees, boost.rounds]
params:
  tree_method: exact
  base_score: 0
  eta: 0.75
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_parallel_tree: 3
rounds: 2
train:
  rows: [[1], [2]]
  labels: [16, 32]
probe: [[1], [2]]
# Each tree takes a quarter of the residual at the start of its round: of 16 and 32, then of 4 and
# 8.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, left: {leaf: 4}, right: {leaf: 8}}
    - {feature: 0, threshold: 1.5, left: {leaf: 4}, right: {leaf: 8}}
    - {feature: 0, threshold: 1.5, left: {leaf: 4}, right: {leaf: 8}}
    - {feature: 0, threshold: 1.5, left: {leaf: 1}, right: {leaf: 2}}
    - {feature: 0, threshold: 1.5, left: {leaf: 1}, right: {leaf: 2}}
    - {feature: 0, threshold: 1.5, left: {leaf: 1}, right: {leaf: 2}}
  margins: [15, 30]
