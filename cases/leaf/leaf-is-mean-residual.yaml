title: Without regularisation a leaf is the mean residual
rules: [leaf.value, intercept.given]
params: {tree_method: exact, base_score: 10, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1], [1], [2]]
  labels: [1, 2, 6, 20]
probe: [[1], [2]]
# The residuals are −9, −8, −4 (mean −7, median −8) and 10. Gain: 21²/3 + 10² − 11²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 216.75, left: {leaf: -7}, right: {leaf: 10}}]
  margins: [3, 20]
