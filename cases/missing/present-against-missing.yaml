title: All present values can be parted from the missing ones
rules: [missing.alone, missing.alone-threshold]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [null], [null]]
  labels: [0, 0, 4, 4]
probe: [[1], [4], [5], [null]]
# The upward scan ends at 2 + (2 + 1e-6), in float32. A value beyond that joins the missing rows.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 4.000001, missing: right, gain: 16, left: {leaf: 0}, right: {leaf: 4}}
  margins: [0, 0, 4, 4]
