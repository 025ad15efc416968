title: max_delta_step counts in the search, not only in the leaves
rules: [split.clipped-gain]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 2
rounds: 1
train:
  rows: [[1], [2], [2], [2], [3], [3], [3], [3]]
  labels: [-9, -1, -1, -1, 3, 3, 3, 3]
probe: [[1], [2], [3]]
# Unclipped, the outlier is split off: 81 + 81/7 against 72. At the weight −2 it scores only 32, so
# that split gains 43.6, and the middle 2·(48 − 16) = 64.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 64, left: {leaf: -2}, right: {leaf: 2}}]
  margins: [-2, -2, 2]
