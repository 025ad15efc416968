title: hist seeds its column generator before DART's first draw
rules: [sample.columns, sample.stream]
releases: "2.0"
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
  source: xgboost 2.0.3
  trees:
    - feature: 4
      threshold: 6
      missing: right
      gain: 125.155563
      cover: 8
      left: {leaf: 0.800000012, cover: 4}
      right: {leaf: -2.79999995, cover: 4}
    - feature: 2
      threshold: 7
      missing: right
      gain: 798.87616
      cover: 8
      left: {leaf: -3.52857137, cover: 6}
      right: {leaf: 6.23333359, cover: 2}
    - feature: 0
      threshold: 8
      missing: right
      gain: 124.528595
      cover: 8
      left: {leaf: 1.27658713, cover: 5}
      right: {leaf: -2.3267858, cover: 3}
  margins: [-5.05198431, 8.30992126]
