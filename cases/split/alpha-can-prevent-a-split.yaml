title: Each child pays alpha, so a split can lose
rules: [split.l1-gain, leaf.l1]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  alpha: 2
rounds: 1
train:
  rows: [[1], [2]]
  labels: [3, 5]
probe: [[1], [2]]
# Gain: 1² + 3² − 6²/2 = −8. Without alpha it would be 2.
expect:
  source: derived
  trees: [{leaf: 3}]
  margins: [3, 3]
