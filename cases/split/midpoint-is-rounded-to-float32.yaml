title: The midpoint is rounded to float32
rules: [split.midpoint, predict.strictly-less]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1.0000006]]
  labels: [0, 4]
probe: [[1.0000001], [1.0000002]]
# The values are 1 and five float32 steps above it. Two and a half steps round to two, so a probe
# at two steps goes right. Against the unrounded midpoint it would go left.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.0000002, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
