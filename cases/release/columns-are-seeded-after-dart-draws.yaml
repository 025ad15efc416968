title: hist seeds its column generator after DART's first draw
rules: [sample.columns, sample.stream]
releases: 2.1 to 3.2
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
  source: xgboost 2.1.4
  trees:
    - feature: 1
      threshold: 6
      missing: right
      gain: 535.555542
      cover: 8
      left: {leaf: 3.5, cover: 3}
      right: {leaf: -4, cover: 5}
    - feature: 2
      threshold: 7
      missing: right
      gain: 587.119019
      cover: 8
      left: {leaf: -3.03571439, cover: 6}
      right: {leaf: 5.33333349, cover: 2}
    - feature: 3
      threshold: 4
      missing: right
      gain: 123.154007
      cover: 8
      left: {leaf: 2.53373003, cover: 2}
      right: {leaf: -1.29676878, cover: 6}
  margins: [-8.33248329, 11.3670635]
