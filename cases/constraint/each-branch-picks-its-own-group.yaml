title: Two branches may follow different groups
rules: [interaction.groups]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  interaction_constraints: [[0, 2], [0, 1]]
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 0, 4, 4, 16, 18, 16, 18]
probe: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
# Both groups hold feature 0. The left child uses feature 1, which does not bar feature 2 from the
# right one.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      left: {feature: 1, threshold: 1, left: {leaf: 0}, right: {leaf: 4}}
      right: {feature: 2, threshold: 1, left: {leaf: 16}, right: {leaf: 18}}
  margins: [0, 0, 4, 4, 16, 18, 16, 18]
