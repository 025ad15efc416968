title: If the side of the missing rows does not change the gain, hist sends them right
rules: [split.tie-order, missing.default]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [null]]
  labels: [-2, 2, 0]
probe: [[1], [2], [null]]
# Either side gains 2² + 2²/2 = 6, exactly. The upward scan comes first.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, missing: right, gain: 6, left: {leaf: -2}, right: {leaf: 1}}]
  margins: [-2, 1, 1]
