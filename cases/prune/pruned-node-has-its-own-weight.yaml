title: A pruned node gets its own weight, times the learning rate
rules: [prune.bottom-up, leaf.learning-rate, leaf.l2]
params:
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 2
  gamma: 10
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [-8, -1, 4, 5]
probe: [[1], [2], [3], [4]]
# The left child gains 8²/2 + 1²/2 − 9²/3 = 5.5 and goes. Its weight is −9/(2 + 1), not the mean
# −2.25 of its children's.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 54, left: {leaf: -1.5}, right: {leaf: 1.5}}]
  margins: [-1.5, -1.5, 1.5, 1.5]
