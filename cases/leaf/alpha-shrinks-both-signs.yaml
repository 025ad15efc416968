title: Alpha moves a sum of either sign towards 0
rules: [leaf.l1, split.l1-gain]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  alpha: 2
rounds: 1
train:
  rows: [[1], [1], [2], [2]]
  labels: [-5, -5, 3, 3]
probe: [[1], [2]]
# G is 10, −6 and 4 at the root, so T is 8, −4 and 2. Gain: 8²/2 + 4²/2 − 2²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 39, left: {leaf: -4}, right: {leaf: 2}}]
  margins: [-4, 2]
