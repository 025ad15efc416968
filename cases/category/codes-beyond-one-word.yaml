title: Codes above 31 and 63 are listed like any other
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
  rows: [[1], [33], [64], [70]]
  labels: [5, -3, -5, 7]
probe: [[0], [1], [32], [33], [64], [65], [70], [97]]
# The order begins 64, 33, then the absent codes. The first candidate that parts the signs lists
# these two.
expect:
  source: derived
  trees:
    - feature: 0
      categories: [33, 64]
      missing: left
      gain: 100
      left: {leaf: 6}
      right: {leaf: -4}
  margins: [6, 6, 6, -4, -4, 6, 6, 6]
