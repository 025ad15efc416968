title: lambda has no part in the order of the codes
rules: [category.partition]
releases: 3.5+
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 3
  min_child_weight: 0
  max_depth: 1
  max_cat_threshold: 2
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [-8, -6, 1, 2]
  weights: [1, 9, 3, 3]
probe: [[0], [1], [2], [3]]
# The codes are in the order of their mean labels, whatever they weigh.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      categories: [0, 1, 2]
      missing: right
      gain: 75.7203979
      cover: 16
      left: {leaf: 1, cover: 3}
      right: {leaf: -3.6875, cover: 13}
  margins: [-3.6875, -3.6875, -3.6875, 1]
