title: max_cat_threshold holds where the best partition is far beyond it
rules: [category.partition]
params:
  objective: reg:squarederror
  tree_method: hist
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_threshold: 2
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3], [4], [5], [6], [7]]
  labels: [-2, 2, -7, -1, -7, 5, -7, 9]
probe: [[0], [7]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0, 1, 2, 3, 4, 5, 6]
      missing: right
      gain: 114.285713
      cover: 8
      left: {leaf: 9, cover: 1}
      right: {leaf: -2.42857146, cover: 7}
  margins: [-2.42857146, 9]
