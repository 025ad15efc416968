title: A base margin stays in the margins of later rounds
rules: [intercept.base-margin, boost.margins]
params: {tree_method: exact, base_score: 0, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 2
train:
  rows: [[1], [2]]
  labels: [3, 3]
  base_margin: [1, -5]
# The residuals are 2 and 8, then half of that.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 18, left: {leaf: 1}, right: {leaf: 4}}
    - {feature: 0, threshold: 1.5, gain: 4.5, left: {leaf: 0.5}, right: {leaf: 2}}
