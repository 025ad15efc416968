title: Large values that differ by one part in four million are distinct
rules: [split.distinct-values, split.midpoint]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[16777216], [16777220]]
  labels: [0, 4]
probe: [[16777216], [16777218]]
# float32 counts in steps of 2 here, so the midpoint is exact. Gain: 4²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 16777218, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
