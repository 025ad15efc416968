title: A split on a free feature sets no bound
rules: [monotone.bounds]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  monotone_constraints: [0, 0, 1]
rounds: 1
train:
  rows: [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 0]]
  labels: [-8, 8, 14, 2]
probe: [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 0]]
# Only the constant feature 2 is constrained. The leaves 8 and 2 cross the mean 4 of the root's
# children.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      left: {feature: 1, threshold: 1, left: {leaf: -8}, right: {leaf: 8}}
      right: {feature: 1, threshold: 1, left: {leaf: 14}, right: {leaf: 2}}
  margins: [-8, 8, 14, 2]
