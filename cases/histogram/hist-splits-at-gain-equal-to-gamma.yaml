title: hist makes a split whose gain equals gamma, and none below it
rules: [prune.early, prune.gamma]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 8
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 4, 16, 18]
probe: [[1], [2], [3], [4]]
# The left child gains 4²/2 = 8, exactly, and the right child 2²/2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 3
      left: {feature: 0, threshold: 2, gain: 8, left: {leaf: 0}, right: {leaf: 4}}
      right: {leaf: 17}
  margins: [0, 4, 17, 17]
