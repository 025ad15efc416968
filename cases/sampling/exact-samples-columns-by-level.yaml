title: exact samples columns for each tree and each level
rules: [sample.columns, sample.stream]
releases: ["3.3+"]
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
    - [3, 2, 5, 2, 8, 8, 8]
    - [7, 4, 2, 8, 1, 7, 7]
    - [1, 8, 5, 4, 2, 6, 1]
    - [1, 1, 9, 1, 7, 4, 7]
    - [1, 9, 4, 8, 8, 9, 4]
    - [6, 4, 4, 8, 5, 1, 7]
    - [9, 2, 3, 5, 2, 6, 9]
    - [7, 9, 4, 5, 5, 8, 9]
    - [7, 1, 8, 4, 7, 7, 3]
    - [6, 9, 6, 2, 8, 9, 2]
    - [3, 9, 7, 6, 8, 1, 8]
    - [1, 5, 7, 3, 3, 9, 4]
  labels: [-20, -8, 14, 15, -6, 5, 12, 2, 16, 2, 9, -3]
probe: [[3, 2, 5, 2, 8, 8, 8], [7, 4, 2, 8, 1, 7, 7], [1, 8, 5, 4, 2, 6, 1], [1, 1, 9, 1, 7, 4, 7]]
# Of 7 features a tree keeps 4, and a level 2 of those.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 6
      threshold: 3.5
      missing: left
      gain: 224.999985
      cover: 12
      left:
        feature: 3
        threshold: 3
        missing: left
        gain: 112.666687
        cover: 3
        left: {leaf: 2, cover: 1}
        right: {leaf: 15, cover: 2}
      right:
        feature: 3
        threshold: 1.5
        missing: left
        gain: 231.125
        cover: 9
        left: {leaf: 15, cover: 1}
        right: {leaf: -1.125, cover: 8}
    - feature: 5
      threshold: 6.5
      missing: left
      gain: 276.048218
      cover: 12
      left:
        feature: 4
        threshold: 7.5
        missing: left
        gain: 24.7531281
        cover: 5
        left: {leaf: 4.5625, cover: 4}
        right: {leaf: 10.125, cover: 1}
      right:
        feature: 4
        threshold: 7.5
        missing: left
        gain: 78.3484116
        cover: 7
        left: {leaf: -1.15625, cover: 4}
        right: {leaf: -7.91666651, cover: 3}
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 117.317749
      cover: 12
      left:
        feature: 5
        threshold: 8.5
        missing: left
        gain: 55.1658363
        cover: 6
        left: {leaf: -5.27083349, cover: 4}
        right: {leaf: 1.16145802, cover: 2}
      right:
        feature: 0
        threshold: 8
        missing: left
        gain: 35.4570312
        cover: 6
        left: {leaf: 2.03958321, cover: 5}
        right: {leaf: 8.5625, cover: 1}
  margins: [-14.3125, -0.241666794, 14.291666, 14.291666]
