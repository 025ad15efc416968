title: max_cat_threshold=3 allows two light codes on the right, not three
rules: [category.partition]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_threshold: 3
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3], [4], [5]]
  labels: [10, 0, 11, 2, 12, 3]
probe: [[0], [1], [2], [3], [4], [5]]
# The order is 1, 3, 5, 0, 2, 4. The first two gain 2²/2 + 36²/4, the last two 23²/2 + 15²/4, each
# less 38²/6.
expect:
  source: derived
  trees: [{feature: 0, categories: [1, 3], missing: left, left: {leaf: 9}, right: {leaf: 1}}]
  margins: [9, 1, 9, 1, 9, 9]
