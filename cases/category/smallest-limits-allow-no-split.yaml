title: max_cat_to_onehot and max_cat_threshold of 1 leave a categorical feature no candidate
rules: [category.partition]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 1
  max_cat_threshold: 1
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [2]]
  labels: [0, 4, 8, 8]
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 5, cover: 4}]
