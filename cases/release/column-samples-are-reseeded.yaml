title: Each column sample seeds a generator of its own
rules: [sample.columns, sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  colsample_bytree: 0.8
  colsample_bylevel: 0.8
  colsample_bynode: 0.5
  seed: 3
rounds: 3
train:
  rows:
    - [7, 7, 1, 5, 9, 8, 7, 5]
    - [8, 6, 4, 9, 3, 5, 3, 2]
    - [5, 9, 3, 5, 2, 2, 6, 8]
    - [9, 2, 6, 7, 6, 4, 9, 8]
    - [8, 9, 5, 1, 9, 1, 2, 7]
    - [1, 8, 6, 4, 6, 2, 4, 4]
    - [4, 3, 9, 8, 2, 2, 6, 9]
    - [8, 2, 5, 9, 5, 2, 9, 6]
    - [9, 4, 9, 5, 8, 2, 7, 6]
    - [4, 5, 3, 4, 3, 1, 5, 8]
    - [2, 2, 3, 3, 1, 2, 9, 7]
    - [9, 5, 9, 4, 4, 7, 5, 8]
    - [8, 6, 2, 6, 2, 8, 6, 4]
    - [4, 1, 5, 2, 4, 6, 3, 6]
  labels: [7, -17, -14, -11, -6, -18, 16, 20, 14, 18, -16, -19, -13, 20]
probe:
  - [7, 7, 1, 5, 9, 8, 7, 5]
  - [8, 6, 4, 9, 3, 5, 3, 2]
  - [5, 9, 3, 5, 2, 2, 6, 8]
  - [9, 2, 6, 7, 6, 4, 9, 8]
# Of 8 features a tree keeps 6, a level 4 of those, and a node 2 of those.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 7
      threshold: 5
      missing: right
      gain: 818.668823
      cover: 14
      left:
        feature: 5
        threshold: 6
        missing: right
        gain: 13.5
        cover: 3
        left: {leaf: -17.5, cover: 2}
        right: {leaf: -13, cover: 1}
      right:
        feature: 4
        threshold: 2
        missing: right
        gain: 382.045471
        cover: 11
        left: {leaf: -16, cover: 1}
        right: {leaf: 4.5, cover: 10}
    - feature: 1
      threshold: 9
      missing: right
      gain: 490.583344
      cover: 14
      left:
        feature: 2
        threshold: 6
        missing: right
        gain: 320.68808
        cover: 12
        left: {leaf: 6.78571415, cover: 7}
        right: {leaf: -3.70000005, cover: 5}
      right:
        feature: 3
        threshold: 2
        missing: right
        gain: 32
        cover: 2
        left: {leaf: -10.5, cover: 1}
        right: {leaf: -18.5, cover: 1}
    - feature: 5
      threshold: 4
      missing: right
      gain: 472.350525
      cover: 14
      left:
        feature: 2
        threshold: 9
        missing: right
        gain: 224.219559
        cover: 8
        left: {leaf: 1.97380972, cover: 6}
        right: {leaf: 14.1999998, cover: 2}
      right:
        feature: 0
        threshold: 5
        missing: right
        gain: 285.384552
        cover: 6
        left: {leaf: 8.71428585, cover: 1}
        right: {leaf: -9.79142857, cover: 5}
  margins: [1.49428558, -20.5057144, -12.0261898, -8.99142838]
