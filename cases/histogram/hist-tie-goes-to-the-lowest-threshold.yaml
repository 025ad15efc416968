title: Of two thresholds with equal gain, hist takes the lower
rules: [split.tie-order]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 6, 0]
probe: [[1], [2], [3]]
# Both cuts gain 6²/2 − 6²/3 = 6, exactly. The scan runs upward; exact would take the higher.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, gain: 6, left: {leaf: 0}, right: {leaf: 3}}]
  margins: [0, 3, 3]
