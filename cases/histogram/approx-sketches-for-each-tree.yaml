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
  max_depth: 2
  max_bin: 6
rounds: 3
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
    - [19]
    - [20]
    - [21]
    - [22]
    - [23]
    - [24]
  labels: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 1]
probe: [[3], [8], [13], [18], [23]]
# Rows that the model is sure of lose weight, so the cuts move from tree to tree.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 20
      missing: right
      gain: 5.63975191
      cover: 6
      left: {leaf: -1.30434787, cover: 4.75}
      right: {leaf: 0.666666687, cover: 1.25}
    - feature: 0
      threshold: 21
      missing: right
      gain: 2.29432368
      cover: 4.3105073
      left:
        feature: 0
        threshold: 13
        missing: right
        gain: 0.514775991
        cover: 3.41387796
        left: {leaf: -0.84961319, cover: 2.01456022}
        right: {leaf: -0.0645165667, cover: 1.39931762}
      right: {leaf: 0.715466321, cover: 0.896629572}
    - feature: 0
      threshold: 21
      missing: right
      gain: 0.825057685
      cover: 3.11980152
      left:
        feature: 0
        threshold: 18
        missing: right
        gain: 0.240249664
        cover: 2.47820354
        left: {leaf: -0.0893839598, cover: 1.92621434}
        right: {leaf: -0.677681804, cover: 0.551989079}
      right: {leaf: 0.488954276, cover: 0.641598105}
  margins: [-2.24334526, -2.24334526, -1.45824838, -2.04654622, 1.87108731]
  predictions: [0.0959250405, 0.0959250405, 0.188735381, 0.114401825, 0.866584063]
