title: Every parallel tree obeys the interaction constraints
rules: [interaction.groups, forest.parallel-trees]
defect: forest-shares-interactions
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  max_depth: 2
  num_parallel_tree: 8
  colsample_bynode: 0.5
  interaction_constraints: [[0], [1]]
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 0, 0, 8]
# Whichever feature a root draws, it gains 8²/2 − 8²/4, and its leaves are 0 and 4 over 8 trees.
# The other feature may not follow it. xgboost lets it, once an earlier tree has used it.
expect:
  source: derived
  trees: [{threshold: 1, gain: 16, left: {leaf: 0}, right: {leaf: 0.5}}]
