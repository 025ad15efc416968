title: A gain just below 1e-6 is not split, although gamma is 0
rules: [split.minimum-gain]
releases: up to 3.4
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-0.00067138671875, 0.00067138671875]
probe: [[1], [2]]
# The labels are ∓11·2⁻¹⁴, so the gain is 242·2⁻²⁸ = 9.0e-7.
expect:
  source: derived
  trees: [{leaf: 0}]
  margins: [0, 0]
