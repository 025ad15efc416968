title: By default, each of six codes is tried alone
rules: [category.one-hot]
releases: 3.5+
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3], [4], [5]]
  labels: [0, 4, 0, 4, 0, 6]
probe: [[0], [1], [2], [3], [4], [5]]
# max_cat_to_onehot has no limit unless it is given.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      categories: [5]
      missing: left
      gain: 16.1333332
      cover: 6
      left: {leaf: 1.60000002, cover: 5}
      right: {leaf: 6, cover: 1}
  margins: [1.60000002, 1.60000002, 1.60000002, 1.60000002, 1.60000002, 6]
