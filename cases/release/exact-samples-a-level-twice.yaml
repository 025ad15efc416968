title: Under exact, colsample_bynode draws one sample for all nodes of a level
rules: [sample.columns, sample.stream]
releases: up to 2.0
params:
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 2
  colsample_bylevel: 0.7
  colsample_bynode: 0.3
  seed: 3
rounds: 2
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
# Of 6 features a level keeps 4, and then 1 of those. Its nodes all split on that one.
expect:
  source: xgboost 2.0.3
  trees:
    - feature: 3
      threshold: 3
      missing: left
      gain: 247.460312
      cover: 8
      left:
        feature: 0
        threshold: 5
        missing: left
        gain: 186.166656
        cover: 2
        left: {leaf: 5.75, cover: 1}
        right: {leaf: -1.5, cover: 1}
      right:
        feature: 0
        threshold: 7.5
        missing: left
        gain: 81.9619293
        cover: 6
        left: {leaf: -0.899999976, cover: 4}
        right: {leaf: -4.66666651, cover: 2}
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 192.557266
      cover: 8
      left:
        feature: 2
        threshold: 6.5
        missing: left
        gain: 462.270233
        cover: 3
        left: {leaf: -4.2750001, cover: 1}
        right: {leaf: 5.6916666, cover: 2}
      right:
        feature: 2
        threshold: 2
        missing: left
        gain: 160.147934
        cover: 5
        left: {leaf: 1.97500002, cover: 1}
        right: {leaf: -3.62666678, cover: 4}
  margins: [1.07500005, 11.4416666]
