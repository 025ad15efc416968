title: Missing values in another column leave the default left
rules: [missing.default, predict.missing]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1, null], [2, null], [3, 5], [4, 6]]
  labels: [0, 8, 8, 8]
probe: [[null, 5], [2, null]]
# Feature 0 is complete, so it is scanned downward only. Feature 1 gains at most 16.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, missing: left, gain: 48, left: {leaf: 0}, right: {leaf: 8}}]
  margins: [0, 8]
