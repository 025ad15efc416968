title: exact ignores max_leaves and grow_policy
rules: [grow.max-leaves]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  max_leaves: 2
  grow_policy: lossguide
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 2, 8, 12]
probe: [[1], [2], [3], [4]]
# The tree has four leaves, as it has without the two parameters. Gains: 9², 2²/2 and 4²/2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 81
      left: {feature: 0, threshold: 1.5, gain: 2, left: {leaf: 0}, right: {leaf: 2}}
      right: {feature: 0, threshold: 3.5, gain: 8, left: {leaf: 8}, right: {leaf: 12}}
  margins: [0, 2, 8, 12]
