title: exact seeds one column generator for each tree
rules: [sample.columns, sample.stream]
releases: up to 3.2
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  colsample_bytree: 0.6
  colsample_bylevel: 0.5
  seed: 5
rounds: 3
train:
  rows:
    - [5, 6, 9, 1, 8, 4, 1]
    - [3, 2, 6, 8, 4, 7, 9]
    - [2, 4, 1, 4, 7, 5, 3]
    - [7, 3, 2, 3, 8, 3, 3]
    - [1, 1, 4, 4, 3, 3, 5]
    - [6, 4, 9, 4, 3, 4, 7]
    - [5, 1, 6, 7, 3, 3, 5]
    - [2, 6, 5, 1, 6, 2, 5]
    - [6, 5, 8, 6, 3, 8, 8]
    - [3, 1, 5, 1, 6, 7, 1]
    - [9, 7, 6, 7, 1, 8, 1]
    - [3, 4, 2, 4, 8, 6, 9]
  labels: [2, 13, -4, 9, -14, 17, 3, -2, -18, 7, -15, -7]
probe: [[5, 6, 9, 1, 8, 4, 1], [3, 2, 6, 8, 4, 7, 9], [2, 4, 1, 4, 7, 5, 3], [7, 3, 2, 3, 8, 3, 3]]
# Of 7 features a tree keeps 4, and a level 2 of those.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 5
      threshold: 7.5
      missing: left
      gain: 595.349976
      cover: 12
      left:
        feature: 5
        threshold: 6.5
        missing: left
        gain: 144.399994
        cover: 10
        left: {leaf: 0.5, cover: 8}
        right: {leaf: 10, cover: 2}
      right:
        feature: 1
        threshold: 6
        missing: left
        gain: 4.5
        cover: 2
        left: {leaf: -18, cover: 1}
        right: {leaf: -15, cover: 1}
    - feature: 2
      threshold: 8.5
      missing: left
      gain: 194.399994
      cover: 12
      left:
        feature: 2
        threshold: 5.5
        missing: left
        gain: 67.2041626
        cover: 10
        left: {leaf: -3.91666675, cover: 6}
        right: {leaf: 1.375, cover: 4}
      right: {leaf: 9, cover: 2}
    - feature: 4
      threshold: 3.5
      missing: left
      gain: 7.60059595
      cover: 12
      left:
        feature: 0
        threshold: 3
        missing: left
        gain: 116.202164
        cover: 5
        left: {leaf: -10.583333, cover: 1}
        right: {leaf: 1.46875, cover: 4}
      right:
        feature: 0
        threshold: 6
        missing: left
        gain: 160.90976
        cover: 7
        left: {leaf: -1.28472209, cover: 6}
        right: {leaf: 12.416667, cover: 1}
  margins: [8.21527767, 10.0902777, -4.70138884, 9]
