title: A column with no value, or none that has weight, offers no split
rules: [cuts.plain]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[null, null, 1], [null, null, 2], [null, 5, 2]]
  labels: [0, 4, 9]
  weights: [1, 1, 0]
probe: [[1, 1, 1], [null, 5, 2]]
# Feature 0 is always missing, and feature 1 is present only in the row of weight 0.
expect:
  source: derived
  trees: [{feature: 2, threshold: 2, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
