title: approx ranks a row by its hessian times its weight
rules: [cuts.approx]
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_bin: 2
rounds: 1
train:
  rows: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  weights: [1, 1, 1, 1, 1, 1, 1, 1, 4, 1]
probe: [[6], [7], [8]]
# The hessian holds the weight already, so the row of weight 4 counts 16 of 25 and the cut is 8.
# hist cuts at 6.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 8
      missing: right
      gain: 67.9692078
      cover: 13
      left: {leaf: 3.5, cover: 8}
      right: {leaf: 8.19999981, cover: 5}
  margins: [3.5, 3.5, 8.19999981]
