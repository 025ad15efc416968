title: A code lighter than min_child_weight is sorted as if its weight were 0
rules: [category.partition]
releases: up to 3.3
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 2, max_depth: 1}
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [1, 2, 9, 10]
  weights: [2, 2, 2, 1]
probe: [[0], [1], [2], [3]]
# Code 3 has H = 1, so the order is 3, 0, 1, 2, and it cannot join code 2.
expect:
  source: xgboost 3.3.0
  trees:
    - feature: 0
      categories: [0, 1, 3]
      missing: left
      gain: 48.0571442
      cover: 7
      left: {leaf: 9, cover: 2}
      right: {leaf: 3.20000005, cover: 5}
  margins: [3.20000005, 3.20000005, 9, 3.20000005]
