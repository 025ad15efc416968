title: Of thresholds that gain the same, exact takes the highest
rules: [split.tie-order]
params: {tree_method: exact, base_score: 2, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 6, 0]
probe: [[1], [2], [3]]
# The residuals are −2, 4, −2. Both boundaries gain exactly 2²/1 + 2²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 6, left: {leaf: 1}, right: {leaf: -2}}]
  margins: [3, 3, 0]
