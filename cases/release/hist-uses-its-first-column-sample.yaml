title: hist uses its first column sample, and seeds it after DART's first draw
rules: [sample.columns, sample.stream]
releases: "1.7"
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  booster: dart
  skip_drop: 0.5
  colsample_bytree: 0.2
  seed: 3
rounds: 3
train:
  rows:
    - [7, 7, 1, 5, 9, 8]
    - [8, 6, 4, 9, 3, 5]
    - [5, 9, 3, 5, 2, 2]
    - [9, 2, 6, 7, 6, 4]
    - [8, 9, 5, 1, 9, 1]
    - [1, 8, 6, 4, 6, 2]
    - [4, 3, 9, 8, 2, 3]
    - [2, 1, 7, 2, 5, 7]
  labels: [7, -17, -14, -11, -6, -18, 16, 23]
probe: [[7, 7, 1, 5, 9, 8], [2, 1, 7, 2, 5, 7]]
# Each tree has one feature, which shows the sample.
expect:
  source: xgboost 1.7.6
  trees:
    - feature: 1
      threshold: 6
      missing: right
      gain: 535.555542
      cover: 8
      left: {leaf: 3.5, cover: 3}
      right: {leaf: -4, cover: 5}
    - feature: 1
      threshold: 2
      missing: right
      gain: 290.375
      cover: 8
      left: {leaf: 4.875, cover: 1}
      right: {leaf: -1.875, cover: 7}
    - feature: 2
      threshold: 7
      missing: right
      gain: 419.279785
      cover: 8
      left: {leaf: -2.23214293, cover: 6}
      right: {leaf: 4.83333349, cover: 2}
  margins: [-8.1071434, 13.208334]
