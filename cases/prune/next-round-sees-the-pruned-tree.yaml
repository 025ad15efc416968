title: The next round's gradients come from the pruned tree
rules: [prune.gamma, boost.margins]
params:
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 4
rounds: 2
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 2, 8, 12]
probe: [[1], [2], [3], [4]]
# The left child gains 2 and goes, leaving the residuals −0.5, 1.5, 4, 6. The second root gains
# 4.5², and both its children gain 2 and go.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 81
      left: {leaf: 0.5}
      right: {feature: 0, threshold: 3.5, gain: 8, left: {leaf: 4}, right: {leaf: 6}}
    - {feature: 0, threshold: 2.5, gain: 20.25, left: {leaf: 0.25}, right: {leaf: 2.5}}
  margins: [0.75, 0.75, 6.5, 8.5]
