title: depthwise spends its last split on the left, whatever the gains
rules: [grow.max-leaves]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  max_leaves: 3
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 2, 20, 26]
probe: [[1], [2], [3], [4]]
# The left child gains 2 and the right one 18. Three leaves allow one of them.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 3
      left: {feature: 0, threshold: 2, gain: 2, left: {leaf: 0}, right: {leaf: 2}}
      right: {leaf: 23}
  margins: [0, 2, 23, 23]
