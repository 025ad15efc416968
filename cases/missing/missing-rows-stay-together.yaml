title: Missing rows all go one way
rules: [missing.learned]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [null], [null]]
  labels: [0, 9, 0, 12]
probe: [[1], [2], [null]]
# The missing rows have the labels 0 and 12. Together on the right they gain 21²/3 − 21²/4 = 36.75;
# on the left, 18.75.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, missing: right, gain: 36.75, left: {leaf: 0}, right: {leaf: 7}}
  margins: [0, 7, 7]
