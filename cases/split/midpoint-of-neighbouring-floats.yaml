title: Between neighbouring float32 values the threshold is the upper one
rules: [split.midpoint, split.distinct-values]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1.0000001]]
  labels: [0, 4]
probe: [[1], [1.0000001]]
# The midpoint rounds to 1, which would send both rows right.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.0000001, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
