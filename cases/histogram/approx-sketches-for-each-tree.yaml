title: approx sketches again for each tree, weighted by the hessians
rules: [cuts.approx]
releases: ["3.3+"]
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
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 12
      missing: right
      gain: 4.74658871
      cover: 5.75
      left: {leaf: -1.36842108, cover: 3.75}
      right:
        feature: 0
        threshold: 17
        missing: right
        gain: 1.93333316
        cover: 2
        left: {leaf: 0.800000012, cover: 1.5}
        right: {leaf: -0.666666687, cover: 0.5}
    - feature: 0
      threshold: 8
      missing: right
      gain: 0.908691466
      cover: 4.15752459
      left: {leaf: -0.775170267, cover: 1.61716771}
      right:
        feature: 0
        threshold: 9
        missing: right
        gain: 0.656462789
        cover: 2.54035687
        left: {leaf: 0.68616116, cover: 0.161716774}
        right:
          feature: 0
          threshold: 12
          missing: right
          gain: 0.294539362
          cover: 2.37864017
          left: {leaf: -0.492753953, cover: 0.646867096}
          right: {leaf: 0.0665010735, cover: 1.7317729}
  margins: [-2.1435914, -2.1435914, -1.86117506, 0.866501093, 0.866501093]
  predictions: [0.1049316, 0.1049316, 0.134566143, 0.704017162, 0.704017162]
