title: Each parallel tree of hist draws its own rows and columns
rules: [sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_parallel_tree: 3
  subsample: 0.7
  colsample_bytree: 0.5
  seed: 4
rounds: 1
train:
  rows:
    - [7, 7, 1, 5]
    - [9, 8, 7, 5]
    - [8, 6, 4, 9]
    - [3, 5, 3, 2]
    - [5, 9, 3, 5]
    - [2, 2, 6, 8]
    - [9, 2, 6, 7]
    - [6, 4, 9, 8]
    - [8, 9, 5, 1]
    - [9, 1, 2, 7]
    - [1, 8, 6, 4]
    - [6, 2, 4, 4]
    - [4, 3, 9, 8]
    - [2, 2, 6, 9]
  labels: [11, -14, -1, 15, -2, -13, 15, 1, 14, -7, 18, 15, 17, -2]
probe: [[7, 7, 1, 5], [9, 8, 7, 5], [8, 6, 4, 9], [3, 5, 3, 2]]
# The three trees share their gradients, but not their samples.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 3
      threshold: 5
      missing: right
      gain: 483.753235
      cover: 11
      left: {leaf: 5.16666698, cover: 4}
      right: {leaf: 0.571428597, cover: 7}
    - feature: 1
      threshold: 3
      missing: right
      gain: 263.717529
      cover: 11
      left: {leaf: -0.583333373, cover: 4}
      right: {leaf: 2.80952406, cover: 7}
    - feature: 0
      threshold: 9
      missing: right
      gain: 250.694427
      cover: 12
      left: {leaf: 2.85185194, cover: 9}
      right: {leaf: -0.666666687, cover: 3}
  margins: [6.2328043, 2.71428585, 6.2328043, 10.828043]
