title: Pruning goes on upward once both children are leaves
rules: [prune.bottom-up, prune.gamma]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 60
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 8, 11, 1]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The children gain 32 and 50, and go. Then the root's 4 is held against gamma, not the 86 of all
# three.
expect:
  source: derived
  trees: [{leaf: 5}]
  margins: [5, 5, 5, 5]
