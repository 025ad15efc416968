title: approx keeps a column of exactly max_bin values whole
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
  rows: [[9], [16], [4], [12], [5], [10], [7], [7], [2], [11], [16], [14], [6], [6], [3], [6]]
  labels:
    [0.422, 1.0, 0.125, 0.65, 0.175, 0.494, 0.289, 0.289, 0.044, 0.57, 1.0, 0.818, 0.23, 0.23,
     0.081, 0.23]
  weights: [0, 3, 3, 3, 2, 0, 0, 3, 1, 0, 3, 1, 0, 1, 0, 2]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 12
      missing: right
      gain: 10.1769476
      cover: 5.5
      left:
        feature: 0
        threshold: 6
        missing: right
        gain: 0.206981659
        cover: 3
        left:
          feature: 0
          threshold: 4
          missing: right
          gain: 0.0340032578
          cover: 1.5
          left: {leaf: -1.824, cover: 0.25}
          right:
            feature: 0
            threshold: 5
            missing: right
            gain: 0.0120000839
            cover: 1.25
            left: {leaf: -1.5, cover: 0.75}
            right: {leaf: -1.29999995, cover: 0.5}
        right:
          feature: 0
          threshold: 7
          missing: right
          gain: 0.0208859444
          cover: 1.5
          left: {leaf: -1.07999992, cover: 0.75}
          right: {leaf: -0.844000041, cover: 0.75}
      right:
        feature: 0
        threshold: 16
        missing: right
        gain: 0.910694122
        cover: 2.5
        left: {leaf: 0.767999947, cover: 1}
        right: {leaf: 2, cover: 1.5}
