title: Without missing values in training, approx sends them right
rules: [missing.default, split.cut-value]
params: {tree_method: approx, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [2, 6]
probe: [[null], [1.5]]
# Only the upward scan is made, and it has missing values on the right. Under exact they go left.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, missing: right, gain: 8, left: {leaf: 2}, right: {leaf: 6}}]
  margins: [6, 2]
