title: A column with one distinct value is scanned downward only
rules: [missing.alone, missing.alone-threshold, missing.default]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[3], [3], [null], [null]]
  labels: [0, 0, 4, 4]
probe: [[-1], [0], [3], [100], [null]]
# The downward scan ends at 3 − (3 + 1e-6), which is −2⁻²⁰ in float32, with the missing rows on the
# left.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: -9.536743e-07
      missing: left
      gain: 16
      left: {leaf: 4}
      right: {leaf: 0}
  margins: [4, 0, 0, 0, 4]
