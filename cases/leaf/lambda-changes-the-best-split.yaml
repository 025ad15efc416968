title: Lambda counts in the search, not only in the leaves
rules: [leaf.l2, split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 4, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [2], [2], [3], [3], [3], [3]]
  labels: [-9, -1, -1, -1, 3, 3, 3, 3]
probe: [[1], [2], [3]]
# Without lambda the outlier is split off: 81 + 81/7 against 72. With lambda 4 that gains 81/5 +
# 81/11 = 23.6, and the middle 2·144/8 = 36.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 36, left: {leaf: -1.5}, right: {leaf: 1.5}}]
  margins: [-1.5, -1.5, 1.5]
