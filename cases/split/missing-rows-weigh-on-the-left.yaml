title: Missing rows count towards the left child's weight
rules: [split.min-child-weight, missing.learned]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 3, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4], [null], [null]]
  labels: [6, 0, 0, 0, 6, 6]
probe: [[1], [2], [null]]
# The left child reaches H = 3 only with the two missing rows. Gain: 18²/3 − 18²/6.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, missing: left, gain: 54, left: {leaf: 6}, right: {leaf: 0}}]
  margins: [6, 0, 6]
