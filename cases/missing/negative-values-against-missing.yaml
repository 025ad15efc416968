title: Above negative values, the last threshold is just over 0
rules: [missing.alone, missing.alone-threshold]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-3], [-2], [null], [null]]
  labels: [0, 0, 4, 4]
probe: [[-2], [0], [1e-06], [null]]
# The upward scan ends at −2 + (2 + 1e-6), which is 2⁻²⁰ in float32.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 9.536743e-07
      missing: right
      gain: 16
      left: {leaf: 0}
      right: {leaf: 4}
  margins: [0, 0, 4, 4]
