title: A code lighter than min_child_weight is sorted by its weight
rules: [category.partition]
releases: ["3.4+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 2
  max_depth: 1
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [1, 2, 9, 10]
  weights: [2, 2, 2, 1]
probe: [[0], [1], [2], [3]]
# The order is 0, 1, 2, 3, and the best split parts 0 and 1 from 2 and 3.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0, 1]
      missing: left
      gain: 105.19046
      cover: 7
      left: {leaf: 9.33333302, cover: 3}
      right: {leaf: 1.5, cover: 4}
  margins: [1.5, 1.5, 9.33333302, 9.33333302]
