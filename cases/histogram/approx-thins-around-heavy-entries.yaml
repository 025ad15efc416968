title: approx sketches for each tree, then thins around the heavy entries
rules: [cuts.approx]
releases: up to 3.2
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 3
  max_bin: 16
rounds: 2
train:
  rows:
    - [1]
    - [2]
    - [3]
    - [4]
    - [5]
    - [6]
    - [7]
    - [8]
    - [9]
    - [10]
    - [11]
    - [12]
    - [13]
    - [14]
    - [15]
    - [16]
    - [17]
    - [18]
  labels: [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0]
  weights: [1, 1, 1, 1, 1, 4, 1, 1, 2, 1, 1, 1, 1, 1, 1, 2, 1, 1]
probe: [[3], [6], [9], [12], [15]]
# Rows that the model is sure of lose weight, so the cuts move from tree to tree. The value 6 is
# heavy.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 10
      missing: right
      gain: 2.63616562
      cover: 5.75
      left: {leaf: -1.29411769, cover: 3.25}
      right:
        feature: 0
        threshold: 18
        missing: right
        gain: 0.27692309
        cover: 2.5
        left:
          feature: 0
          threshold: 16
          missing: right
          gain: 0.0659340695
          cover: 2.25
          left: {leaf: 0, cover: 1.5}
          right: {leaf: 0.285714298, cover: 0.75}
        right: {leaf: -0.400000006, cover: 0.25}
    - feature: 0
      threshold: 12
      missing: right
      gain: 1.73676181
      cover: 4.67039585
      left: {leaf: -0.75693053, cover: 2.69523549}
      right:
        feature: 0
        threshold: 18
        missing: right
        gain: 0.471885949
        cover: 1.97516048
        left: {leaf: 0.470642507, cover: 1.73489976}
        right: {leaf: -0.323570937, cover: 0.24026075}
  margins: [-2.05104828, -2.05104828, -2.05104828, 0.470642507, 0.470642507]
  predictions: [0.113946497, 0.113946497, 0.113946497, 0.615535796, 0.615535796]
