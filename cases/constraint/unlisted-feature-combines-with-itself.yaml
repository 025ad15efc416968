title: A feature in no group may be the root, and is then followed only by itself
rules: [interaction.groups]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 4
  interaction_constraints: [[1], [2]]
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [2, 0, 0]]
  labels: [0, 1, 5, 12, 40]
probe: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [2, 0, 0]]
# Feature 0 is used twice. Features 1 and 2 could part the first three rows.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2
      left: {feature: 0, threshold: 1, left: {leaf: 2}, right: {leaf: 12}}
      right: {leaf: 40}
  margins: [2, 2, 2, 12, 40]
