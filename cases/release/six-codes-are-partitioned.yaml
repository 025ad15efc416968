title: By default, six codes are partitioned
rules: [category.partition]
releases: up to 3.4
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3], [4], [5]]
  labels: [0, 4, 0, 4, 0, 6]
probe: [[0], [1], [2], [3], [4], [5]]
# max_cat_to_onehot is 4 unless it is given.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0, 2, 4]
      missing: left
      gain: 32.6666641
      cover: 6
      left: {leaf: 4.66666651, cover: 3}
      right: {leaf: 0, cover: 3}
  margins: [0, 4.66666651, 0, 4.66666651, 0, 4.66666651]
