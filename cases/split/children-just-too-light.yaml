title: min_child_weight is not rounded to a whole number
rules: [split.min-child-weight]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 2.001
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 4, 4]
probe: [[1], [4]]
# No boundary leaves 2.001 on both sides, so the root is a leaf with the mean.
expect:
  source: derived
  trees: [{leaf: 2}]
  margins: [2, 2]
