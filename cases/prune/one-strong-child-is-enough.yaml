title: One strong child keeps its parent, though together they do not pay for two splits
rules: [prune.bottom-up, prune.gamma]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 40
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 8, 11, 1]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The root gains 4 and its children 32 and 50. The left child goes. 4 + 50 is less than twice
# gamma, which does not matter.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 4
      left: {leaf: 4}
      right: {feature: 1, threshold: 0.5, gain: 50, left: {leaf: 11}, right: {leaf: 1}}
  margins: [4, 4, 11, 1]
