title: Without a base_score, training starts at 0.5
rules: [intercept.fitted]
releases: "1.7"
params: {tree_method: hist, eta: 0.5, lambda: 1, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# The mean label is near 7.
expect:
  source: xgboost 1.7.6
  base_score: 0.5
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 145.339279
      cover: 6
      left: {leaf: 0.0625, cover: 3}
      right: {leaf: 4.6875, cover: 3}
  margins: [0.5625, 0.5625, 5.1875]
