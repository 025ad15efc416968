title: A rising constraint passes over the best split if that falls
rules: [monotone.order]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  monotone_constraints: [1]
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [2, 10, -2]
probe: [[1], [2], [3]]
# The split at 2.5 falls from 6 to −2. The one at 1.5 rises from 2 to 4, and gains 2² + 8²/2 −
# 10²/3.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, left: {leaf: 2}, right: {leaf: 4}}]
  margins: [2, 4, 4]
