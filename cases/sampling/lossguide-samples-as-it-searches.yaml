title: Nodes draw their columns in the order in which they are searched
rules: [sample.stream, sample.columns, grow.lossguide]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_leaves: 4
  grow_policy: lossguide
  colsample_bynode: 0.4
  seed: 9
rounds: 3
train:
  rows:
    - [7, 7, 1, 5, 9]
    - [8, 7, 5, 8, 6]
    - [4, 9, 3, 5, 3]
    - [2, 5, 9, 3, 5]
    - [2, 2, 6, 8, 9]
    - [2, 6, 7, 6, 4]
    - [9, 8, 8, 9, 5]
    - [1, 9, 1, 2, 7]
    - [1, 8, 6, 4, 6]
    - [2, 4, 4, 4, 3]
    - [9, 8, 2, 2, 6]
    - [9, 8, 2, 5, 9]
    - [5, 2, 9, 6, 9]
    - [4, 9, 5, 8, 2]
    - [7, 6, 4, 5, 3]
    - [4, 3, 1, 5, 8]
  labels: [-16, -15, -12, -11, -18, -15, 14, 5, 13, -3, 13, -5, -7, 17, 6, 17]
probe: [[7, 7, 1, 5, 9], [8, 7, 5, 8, 6], [4, 9, 3, 5, 3], [2, 5, 9, 3, 5]]
# The children of a tree's last split are not searched, and draw nothing.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 3
      threshold: 9
      missing: right
      gain: 242.00415
      cover: 16
      left:
        feature: 1
        threshold: 8
        missing: right
        gain: 523.211121
        cover: 15
        left:
          feature: 2
          threshold: 5
          missing: right
          gain: 448.088928
          cover: 9
          left: {leaf: 1, cover: 4}
          right: {leaf: -13.1999998, cover: 5}
        right: {leaf: 5.16666651, cover: 6}
      right: {leaf: 14, cover: 1}
    - feature: 1
      threshold: 4
      missing: right
      gain: 124.209229
      cover: 16
      left:
        feature: 3
        threshold: 8
        missing: right
        gain: 168.539993
        cover: 3
        left: {leaf: 11.1000004, cover: 2}
        right: {leaf: -4.80000019, cover: 1}
      right:
        feature: 4
        threshold: 8
        missing: right
        gain: 354.396271
        cover: 13
        left: {leaf: 0.887878895, cover: 11}
        right: {leaf: -13.583333, cover: 2}
    - feature: 4
      threshold: 3
      missing: right
      gain: 127.789841
      cover: 16
      left: {leaf: 10.9454546, cover: 1}
      right:
        feature: 4
        threshold: 5
        missing: right
        gain: 117.933243
        cover: 15
        left:
          feature: 2
          threshold: 4
          missing: right
          gain: 214.20752
          cover: 4
          left: {leaf: -18.0545464, cover: 1}
          right: {leaf: -1.15454578, cover: 3}
        right: {leaf: 0.961156785, cover: 11}
  margins: [-11.6221762, -11.3509636, -12.000001, -11.3509636]
