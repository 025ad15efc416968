title: Both subtrees of a rising split are held at the mean of its two weights
rules: [monotone.bounds]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  monotone_constraints: [1, 0]
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [-8, 8, 14, 2]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The children weigh 0 and 8, so the bound is 4. The leaves 8 and 2 are clipped to it, although
# feature 1 is free.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 64
      left: {feature: 1, threshold: 0.5, gain: 112, left: {leaf: -8}, right: {leaf: 4}}
      right: {feature: 1, threshold: 0.5, gain: 68, left: {leaf: 14}, right: {leaf: 4}}
  margins: [-8, 4, 14, 4]
