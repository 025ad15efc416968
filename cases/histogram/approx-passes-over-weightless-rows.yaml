title: "Under squared error, approx takes no cut from a row without weight"
rules: [cuts.approx]
params: {tree_method: approx, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 9, 4]
  weights: [1, 0, 1]
probe: [[1], [2], [3]]
# The hessian is constant, so the cuts are those of hist: 3 alone. The sketch that other objectives
# use would give the threshold 2.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 8
      cover: 2
      left: {leaf: 0, cover: 1}
      right: {leaf: 4, cover: 1}
  margins: [0, 0, 4]
