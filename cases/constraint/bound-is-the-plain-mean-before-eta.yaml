title: The bound is the plain mean of two weights, whatever their covers and eta
rules: [monotone.bounds]
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  monotone_constraints: [-1, 0]
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [22, -6, -6, 6]
  weights: [1, 1, 2, 2]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The children weigh 8 and 0, so the bound is 4 although the right one has twice the cover. Each
# leaf is half its clipped weight.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      left: {feature: 1, threshold: 1, left: {leaf: 11}, right: {leaf: 2}}
      right: {feature: 1, threshold: 1, left: {leaf: -3}, right: {leaf: 2}}
  margins: [11, 2, -3, 2]
