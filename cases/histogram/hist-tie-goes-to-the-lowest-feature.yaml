title: Of two features with equal gain, hist takes the first
rules: [split.tie-order]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1, 1], [2, 2]]
  labels: [0, 4]
probe: [[1, 2], [2, 1]]
# The columns are equal, and both gain 16 − 4²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
