title: max_leaves=1 leaves the root alone
rules: [grow.max-leaves]
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  max_leaves: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 2, 10]
probe: [[1], [3]]
# The leaf is the mean label.
expect:
  source: derived
  trees: [{leaf: 4}]
  margins: [4, 4]
