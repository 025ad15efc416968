title: The learning rate scales leaves, not gains or the intercept
rules: [leaf.learning-rate, split.gain, prune.gamma]
params:
  tree_method: exact
  base_score: -3
  eta: 0.25
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  gamma: 10
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 4, 4]
probe: [[1], [4]]
# The residuals are 3 and 7, and the leaves a quarter of that. The gain of 16 beats gamma; scaled
# by eta it would not.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 16, left: {leaf: 0.75}, right: {leaf: 1.75}}]
  margins: [-2.25, -1.25]
