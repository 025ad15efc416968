title: A base margin takes the place of the intercept
rules: [intercept.base-margin]
params: {tree_method: exact, base_score: 100, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [3, 3]
  base_margin: [1, -5]
probe: [[1], [2]]
# The residuals are 3 − 1 and 3 + 5, without the base score. Probe rows have no base margin, so
# they start from the base score.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 18, left: {leaf: 2}, right: {leaf: 8}}]
  margins: [102, 108]
