title: Missing is not 0
rules: [missing.alone, missing.alone-threshold, split.distinct-values]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[0], [0], [null], [null]]
  labels: [0, 0, 4, 4]
probe: [[0], [null]]
# Read as 0, the missing rows would leave nothing to split. The downward scan ends at 0 − (0 +
# 1e-6).
expect:
  source: derived
  trees:
    - {feature: 0, threshold: -1e-06, missing: left, gain: 16, left: {leaf: 4}, right: {leaf: 0}}
  margins: [0, 4]
