title: Codes whose weights are clipped alike stay in the order of their numbers
rules: [category.partition]
releases: up to 3.4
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
# The weights are −2, −2, 2 and 2, so only codes 0 and 3 are tried alone. Code 2, which has the
# highest mean, would gain more.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0, 1, 2]
      missing: right
      gain: 32
      cover: 4
      left: {leaf: 2, cover: 1}
      right: {leaf: -2, cover: 3}
  margins: [-2, -2, -2, 2]
