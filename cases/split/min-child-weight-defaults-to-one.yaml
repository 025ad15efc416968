title: min_child_weight defaults to 1
rules: [split.min-child-weight]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [64, 8, 0, 0]
  weights: [0.75, 0.25, 1, 1]
# The first row alone would gain most, but weighs 0.75.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 1666.66675
      cover: 3
      left: {leaf: 50, cover: 1}
      right: {leaf: 0, cover: 2}
