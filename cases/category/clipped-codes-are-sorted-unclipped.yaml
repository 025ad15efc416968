title: max_delta_step has no part in the order of the codes
rules: [category.partition]
releases: 3.5+
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 2
  max_cat_threshold: 2
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [-6, -12, 5, 4]
probe: [[0], [1], [2], [3]]
# The order is 1, 0, 3, 2, so codes 1 and 2 are tried alone.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      categories: [0, 1, 3]
      missing: right
      gain: 40
      cover: 4
      left: {leaf: 2, cover: 1}
      right: {leaf: -2, cover: 3}
  margins: [-2, -2, 2, -2]
