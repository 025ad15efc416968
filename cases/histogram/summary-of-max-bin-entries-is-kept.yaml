title: Every entry of a summary of max_bin entries is a cut, but for the lowest
rules: [cuts.approx]
releases: ["3.3+"]
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 12
rounds: 1
train:
  rows:
    [[19], [6], [6], [12], [27], [26], [10], [11], [4], [18], [4], [13], [5], [18], [18], [23],
     [14], [29], [29], [16], [26], [24], [18], [1], [16], [3], [11], [2], [16], [8]]
  labels:
    [0.53, 0.094, 0.094, 0.266, 0.898, 0.849, 0.202, 0.234, 0.051, 0.489, 0.051, 0.3, 0.072, 0.489,
     0.489, 0.706, 0.335, 1.0, 1.0, 0.41, 0.849, 0.753, 0.489, 0.006, 0.41, 0.033, 0.234, 0.018,
     0.41, 0.145]
  weights:
    [0, 2, 0, 0, 0, 0, 1, 0, 3, 0, 1, 3, 3, 1, 1, 2, 2, 3, 1, 0, 3, 3, 1, 2, 3, 2, 2, 0, 3, 2]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 18
      missing: right
      gain: 13.4537878
      cover: 11
      left:
        feature: 0
        threshold: 10
        missing: right
        gain: 2.12172794
        cover: 7.25
        left:
          feature: 0
          threshold: 6
          missing: right
          gain: 0.0646476746
          cover: 3.75
          left:
            feature: 0
            threshold: 4
            missing: right
            gain: 0.0167007446
            cover: 2.75
            left: {leaf: -1.92199993, cover: 1}
            right:
              feature: 0
              threshold: 5
              missing: right
              gain: 0.00302410126
              cover: 1.75
              left: {leaf: -1.796, cover: 1}
              right: {leaf: -1.71200001, cover: 0.75}
          right: {leaf: -1.52200007, cover: 1}
        right:
          feature: 0
          threshold: 16
          missing: right
          gain: 0.231771469
          cover: 3.5
          left:
            feature: 0
            threshold: 13
            missing: right
            gain: 0.0616532564
            cover: 2
            left: {leaf: -1.10666668, cover: 0.75}
            right:
              feature: 0
              threshold: 14
              missing: right
              gain: 0.00587999821
              cover: 1.25
              left: {leaf: -0.799999952, cover: 0.75}
              right: {leaf: -0.659999967, cover: 0.5}
          right: {leaf: -0.360000014, cover: 1.5}
      right:
        feature: 0
        threshold: 26
        missing: right
        gain: 1.28232431
        cover: 3.75
        left:
          feature: 0
          threshold: 24
          missing: right
          gain: 0.235498905
          cover: 2
          left: {leaf: 0.303199947, cover: 1.25}
          right: {leaf: 1.01200008, cover: 0.75}
        right:
          feature: 0
          threshold: 29
          missing: right
          gain: 0.156349659
          cover: 1.75
          left: {leaf: 1.39599991, cover: 0.75}
          right: {leaf: 2, cover: 1}
