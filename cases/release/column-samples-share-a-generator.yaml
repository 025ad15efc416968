title: All column samples come from one generator
rules: [sample.columns, sample.stream]
releases: 2.0 to 3.2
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
  source: xgboost 3.2.0
  trees:
    - feature: 7
      threshold: 5
      missing: right
      gain: 818.668823
      cover: 14
      left:
        feature: 0
        threshold: 2
        missing: right
        gain: 6
        cover: 3
        left: {leaf: -18, cover: 1}
        right: {leaf: -15, cover: 2}
      right:
        feature: 7
        threshold: 7
        missing: right
        gain: 1000.08124
        cover: 11
        left: {leaf: 15.25, cover: 4}
        right: {leaf: -4.57142878, cover: 7}
    - feature: 0
      threshold: 5
      missing: right
      gain: 413.667053
      cover: 14
      left:
        feature: 7
        threshold: 8
        missing: right
        gain: 679.592041
        cover: 5
        left: {leaf: -2.22619057, cover: 3}
        right: {leaf: 21.5714283, cover: 2}
      right:
        feature: 2
        threshold: 6
        missing: right
        gain: 49.5249481
        cover: 9
        left: {leaf: -2.39285707, cover: 6}
        right: {leaf: -7.36904764, cover: 3}
    - feature: 1
      threshold: 2
      missing: right
      gain: 52.4108696
      cover: 14
      left: {leaf: 6.97619057, cover: 1}
      right:
        feature: 4
        threshold: 2
        missing: right
        gain: 81.3531723
        cover: 13
        left: {leaf: -9.20238113, cover: 1}
        right: {leaf: 0.185515761, cover: 12}
  margins: [13.0426588, -17.2073402, -6.77876997, -11.754961]
