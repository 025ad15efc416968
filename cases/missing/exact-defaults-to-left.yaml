title: Without missing values, exact sends them left
rules: [missing.default, predict.missing]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-4], [-3], [-2], [-1]]
  labels: [8, 0, 0, 0]
probe: [[null], [0]]
# Only the downward scan is made. Left is the smaller side here, and 0 would go right.
expect:
  source: derived
  trees: [{feature: 0, threshold: -3.5, missing: left, gain: 48, left: {leaf: 8}, right: {leaf: 0}}]
  margins: [8, 0]
