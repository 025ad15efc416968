title: Where both directions gain the same, missing values go right
rules: [split.tie-order, missing.default]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [null]]
  labels: [-2, 2, 0]
probe: [[1], [2], [null]]
# The missing row has no residual, and either side gains exactly 2²/1 + 2²/2 with it.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, missing: right, gain: 6, left: {leaf: -2}, right: {leaf: 1}}]
  margins: [-2, 1, 1]
