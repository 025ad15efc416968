title: A split whose gain equals gamma stays
rules: [prune.gamma]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  gamma: 16
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 4, 4]
probe: [[1], [4]]
# 8²/2 − 8²/4 = 16, exactly so in float32.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
