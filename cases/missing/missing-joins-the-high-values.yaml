title: Missing values go right when that gains most
rules: [missing.learned, predict.missing]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-2], [-1], [1], [2], [null]]
  labels: [0, 0, 0, 6, 6]
probe: [[null], [0]]
# The missing row joins 2, although that side is the smaller and 0 would go left. Gain: 12²/2 −
# 12²/5.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, missing: right, gain: 43.2, left: {leaf: 0}, right: {leaf: 6}}
  margins: [6, 0]
