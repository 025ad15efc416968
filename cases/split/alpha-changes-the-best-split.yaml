title: Alpha counts in the search, not only in the leaves
rules: [split.l1-gain, leaf.l1]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  alpha: 6
rounds: 1
train:
  rows: [[1], [2], [2], [2], [3], [3], [3], [3]]
  labels: [-9, -1, -1, -1, 3, 3, 3, 3]
probe: [[1], [2], [3]]
# Without alpha the outlier is split off: 81 + 81/7 against 72. With alpha 6 that gains 9 + 9/7,
# and the middle 2·6²/4 = 18.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 18, left: {leaf: -1.5}, right: {leaf: 1.5}}]
  margins: [-1.5, -1.5, 1.5]
