title: Alpha never pushes a sum past 0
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
  labels: [0.5, 0.5, 5, 5]
probe: [[1], [2]]
# On the left |G| = 1 is less than alpha, so T = 0. Gain: 0 + 8²/2 − 9²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 11.75, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
