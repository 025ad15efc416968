title: A row of weight 2⁻³⁰ is not a row of weight 0
rules: [objective.row-weights]
params: {base_score: 0, tree_method: exact, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1024]
  weights: [1, 9.313225746154785e-10]
# The second row alone scores 2²⁰ · 2⁻³⁰, far above the minimum gain.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, left: {leaf: 0}, right: {leaf: 1024}}]
