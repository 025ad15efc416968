title: Four codes are sorted by weight, and the light ones go right
rules: [category.partition, category.side]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [0, 6, 2, 8]
probe: [[0], [1], [2], [3], [4], [null]]
# K = 4 is not below max_cat_to_onehot. The order is 0, 2, 1, 3, and the first two gain 2²/2 + 14²/2
# − 16²/4.
expect:
  source: derived
  trees:
    - {feature: 0, categories: [0, 2], missing: left, gain: 36, left: {leaf: 7}, right: {leaf: 1}}
  margins: [1, 7, 1, 7, 7, 7]
