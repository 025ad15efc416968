title: Each split is held against gamma by itself
rules: [prune.gamma]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 4
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 2, 8, 12]
probe: [[1], [2], [3], [4]]
# The left child gains 2 and the right child 8.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 81
      left: {leaf: 1}
      right: {feature: 0, threshold: 3.5, gain: 8, left: {leaf: 8}, right: {leaf: 12}}
  margins: [1, 1, 8, 12]
