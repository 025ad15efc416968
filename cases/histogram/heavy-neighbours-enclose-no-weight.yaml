title: Only the entries between heavy ones share the remaining ranks
rules: [cuts.approx]
releases: up to 3.2
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 16
rounds: 1
train:
  rows: [[11], [5], [11], [2], [16], [1], [3], [6], [14], [9], [12], [14], [3], [4], [3], [16]]
  labels:
    [0.57, 0.175, 0.57, 0.044, 1.0, 0.016, 0.081, 0.23, 0.818, 0.422, 0.65, 0.818, 0.081, 0.125,
     0.081, 1.0]
  weights: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 1]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 11
      missing: right
      gain: 8.0469389
      cover: 5.25
      left:
        feature: 0
        threshold: 6
        missing: right
        gain: 0.401580811
        cover: 3.5
        left:
          feature: 0
          threshold: 4
          missing: right
          gain: 0.0418176651
          cover: 3
          left:
            feature: 0
            threshold: 3
            missing: right
            gain: 0.016646862
            cover: 2.5
            left: {leaf: -1.88, cover: 0.5}
            right: {leaf: -1.676, cover: 2}
          right: {leaf: -1.39999998, cover: 0.5}
        right:
          feature: 0
          threshold: 9
          missing: right
          gain: 0.0737279803
          cover: 0.5
          left: {leaf: -1.07999992, cover: 0.25}
          right: {leaf: -0.312000036, cover: 0.25}
      right:
        feature: 0
        threshold: 16
        missing: right
        gain: 0.566280127
        cover: 1.75
        left:
          feature: 0
          threshold: 12
          missing: right
          gain: 0.176947236
          cover: 1.25
          left: {leaf: 0.279999971, cover: 0.5}
          right: {leaf: 1.04799998, cover: 0.75}
        right: {leaf: 2, cover: 0.5}
