title: A squared-error prediction is the margin, whatever the labels look like
rules: [predict.link, objective.squarederror]
params: {tree_method: exact, base_score: 0.5, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
probe: [[1], [2]]
# The labels are 0 and 1, and the leaves ∓½ from the intercept ½.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 0.5, left: {leaf: -0.5}, right: {leaf: 0.5}}]
  margins: [0, 1]
  predictions: [0, 1]
