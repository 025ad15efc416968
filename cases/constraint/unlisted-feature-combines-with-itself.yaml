title: A feature in no group may be the root, and is then followed only by itself
rules: [interaction.groups]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  interaction_constraints: [[1]]
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
  labels: [0, 2, 8, 10, 32, 34]
probe: [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
# Feature 0 is used twice. Feature 1 would gain 2 in each leaf.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2
      left: {feature: 0, threshold: 1, left: {leaf: 1}, right: {leaf: 9}}
      right: {leaf: 33}
  margins: [1, 1, 9, 9, 33, 33]
