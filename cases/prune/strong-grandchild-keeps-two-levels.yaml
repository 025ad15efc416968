title: A strong split keeps every weak one above it
rules: [prune.bottom-up]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  gamma: 20
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 16, 17, 1, 18, 2, 3, 19]
probe: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
# The label is 2·f0 + f1 + 16·(f0 xor f1 xor f2). The three levels gain 8, 1 and 128 a node.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 8
      left:
        feature: 1
        threshold: 0.5
        gain: 1
        left: {feature: 2, threshold: 0.5, gain: 128, left: {leaf: 0}, right: {leaf: 16}}
        right: {feature: 2, threshold: 0.5, gain: 128, left: {leaf: 17}, right: {leaf: 1}}
      right:
        feature: 1
        threshold: 0.5
        gain: 1
        left: {feature: 2, threshold: 0.5, gain: 128, left: {leaf: 18}, right: {leaf: 2}}
        right: {feature: 2, threshold: 0.5, gain: 128, left: {leaf: 3}, right: {leaf: 19}}
  margins: [0, 16, 17, 1, 18, 2, 3, 19]
