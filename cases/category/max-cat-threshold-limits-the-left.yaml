title: max_cat_threshold=3 allows two heavy codes on the left, and lists all others
rules: [category.partition, category.side]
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
  rows: [[0], [1], [2], [3], [4], [5], [6], [7]]
  labels: [2, 14, 1, 10, 0, 9, 4, 8]
probe: [[0], [1], [2], [3], [4], [5], [null]]
# The order is 4, 2, 0, 6, 7, 5, 3, 1. Only the second pass reaches the split with 3 and 1 alone, so
# missing values go right.
expect:
  source: derived
  trees:
    - feature: 0
      categories: [0, 2, 4, 5, 6, 7]
      missing: right
      left: {leaf: 12}
      right: {leaf: 4}
  margins: [4, 12, 4, 12, 4, 4, 4]
