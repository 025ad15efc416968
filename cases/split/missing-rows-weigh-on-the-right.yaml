title: Missing rows count towards the right child's weight
rules: [split.min-child-weight, missing.learned]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 3, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4], [null], [null]]
  labels: [0, 0, 0, 6, 6, 6]
probe: [[3], [4], [null]]
# The right child reaches H = 3 only with the two missing rows. Gain: 18²/3 − 18²/6.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3.5, missing: right, gain: 54, left: {leaf: 0}, right: {leaf: 6}}]
  margins: [0, 6, 6]
