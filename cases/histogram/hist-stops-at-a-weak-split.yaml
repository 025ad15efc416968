title: hist does not look below a split that gains less than gamma
rules: [prune.early]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 2
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 8, 9, 1]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The root's best gain is 8²/2 + 10²/2 − 18²/4 = 1. Both children would gain 32, so exact keeps four
# leaves.
expect:
  source: derived
  trees: [{leaf: 4.5, cover: 4}]
  margins: [4.5, 4.5, 4.5, 4.5]
