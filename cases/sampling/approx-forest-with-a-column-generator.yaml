title: approx seeds its column generator, then draws columns before rows
rules: [sample.stream]
releases: 2.0 to 3.2
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_parallel_tree: 2
  subsample: 0.7
  colsample_bytree: 0.5
  seed: 4
rounds: 2
train:
  rows:
    - [2, 2, 1, 2]
    - [3, 2, 2, 2]
    - [2, 2, 3, 1]
    - [3, 1, 2, 1]
    - [1, 3, 2, 3]
    - [3, 3, 1, 2]
    - [1, 3, 1, 3]
    - [2, 2, 3, 1]
    - [2, 2, 2, 3]
    - [3, 1, 3, 2]
    - [2, 3, 2, 1]
    - [3, 1, 1, 3]
    - [2, 3, 3, 3]
    - [1, 3, 2, 2]
  labels: [-5, 0, -16, -8, 16, -6, -5, -11, 14, 8, -15, -15, 0, 12]
probe: [[2, 2, 1, 2], [3, 2, 2, 2], [2, 2, 3, 1], [3, 1, 2, 1]]
# The two trees of a round are the same.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 3
      threshold: 2
      missing: right
      gain: 518.560669
      cover: 11
      left: {leaf: -5.83333349, cover: 3}
      right: {leaf: 1.875, cover: 8}
    - feature: 3
      threshold: 2
      missing: right
      gain: 518.560669
      cover: 11
      left: {leaf: -5.83333349, cover: 3}
      right: {leaf: 1.875, cover: 8}
    - feature: 0
      threshold: 2
      missing: right
      gain: 61.5767021
      cover: 11
      left: {leaf: 1.95833337, cover: 3}
      right: {leaf: -0.697916627, cover: 8}
    - feature: 0
      threshold: 2
      missing: right
      gain: 61.5767021
      cover: 11
      left: {leaf: 1.95833337, cover: 3}
      right: {leaf: -0.697916627, cover: 8}
  margins: [2.35416698, 2.35416698, -13.062501, -13.062501]
