title: Overlapping groups do not chain
rules: [interaction.groups]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  interaction_constraints: [[0, 1], [1, 2]]
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 2, 4, 6, 8, 10, 12, 14]
probe: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1]]
# The label is 8·x0 + 4·x1 + 2·x2. Feature 2 shares a group with feature 1, but none with the path
# 0, 1.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      left: {feature: 1, threshold: 1, left: {leaf: 1}, right: {leaf: 5}}
      right: {feature: 1, threshold: 1, left: {leaf: 9}, right: {leaf: 13}}
  margins: [1, 1, 5, 5]
