title: Below a split, only the features of its group are used
rules: [interaction.groups]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  interaction_constraints: [[0, 2], [1]]
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 2, 4, 6, 8, 10, 12, 14]
probe: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1]]
# The label is 8·x0 + 4·x1 + 2·x2. Below feature 0, feature 1 would gain 16, but only feature 2 is
# allowed.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      left: {feature: 2, threshold: 0.5, gain: 4, left: {leaf: 2}, right: {leaf: 4}}
      right: {feature: 2, threshold: 0.5, gain: 4, left: {leaf: 10}, right: {leaf: 12}}
  margins: [2, 4, 2, 4]
