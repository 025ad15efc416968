title: An entry of exactly two steps is not heavy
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
  rows: [[11], [12], [8], [5], [9], [5], [13], [15], [3], [9], [7], [5], [6], [6], [13], [5]]
  labels:
    [0.628, 0.716, 0.389, 0.192, 0.465, 0.192, 0.807, 1.0, 0.089, 0.465, 0.319, 0.192, 0.253, 0.253,
     0.807, 0.192]
  weights: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 11
      missing: right
      gain: 3.70060039
      cover: 4
      left:
        feature: 0
        threshold: 7
        missing: right
        gain: 0.469717026
        cover: 2.75
        left:
          feature: 0
          threshold: 5
          missing: right
          gain: 0.0521523952
          cover: 1.75
          left: {leaf: -1.64400005, cover: 0.25}
          right:
            feature: 0
            threshold: 6
            missing: right
            gain: 0.0198453665
            cover: 1.5
            left: {leaf: -1.23199999, cover: 1}
            right: {leaf: -0.988000035, cover: 0.5}
        right:
          feature: 0
          threshold: 9
          missing: right
          gain: 0.0492840111
          cover: 1
          left: {leaf: -0.583999991, cover: 0.5}
          right: {leaf: -0.139999986, cover: 0.5}
      right:
        feature: 0
        threshold: 15
        missing: right
        gain: 0.217152596
        cover: 1.25
        left:
          feature: 0
          threshold: 13
          missing: right
          gain: 0.0728999376
          cover: 1
          left: {leaf: 0.688000083, cover: 0.5}
          right: {leaf: 1.22799993, cover: 0.5}
        right: {leaf: 2, cover: 0.25}
