title: A gain just above 1e-6 is split
rules: [split.minimum-gain]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-0.000732421875, 0.000732421875]
probe: [[1], [2]]
# The labels are ∓3·2⁻¹², so the gain is 18·2⁻²⁴ = 1.07e-6.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 1.07288361e-06
      left: {leaf: -0.000732421875}
      right: {leaf: 0.000732421875}
  margins: [-0.000732421875, 0.000732421875]
