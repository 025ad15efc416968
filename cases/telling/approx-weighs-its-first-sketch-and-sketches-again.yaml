title: "approx weighs its first sketch, and makes another for each later tree"
rules: [cuts.approx]
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  learning_rate: 1
  min_child_weight: 0
  max_depth: 2
  max_bin: 4
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12], [13], [14], [15], [16]]
  labels: [1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0]
  weights: [2, 3, 3, 5, 5, 2, 1, 2, 5, 1, 2, 3, 5, 2, 2, 3]
probe: [[1], [16]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 13
      missing: right
      gain: 8.43789387
      cover: 11.5
      left:
        feature: 0
        threshold: 4
        missing: right
        gain: 1.37543821
        cover: 8.5
        left: {leaf: 1.33333337, cover: 2}
        right: {leaf: 0.400000006, cover: 6.5}
      right: {leaf: -1, cover: 3}
    - feature: 0
      threshold: 12
      missing: right
      gain: 4.10756731
      cover: 9.92685032
      left:
        feature: 0
        threshold: 8
        missing: right
        gain: 0.874944568
        cover: 6.84672499
        left: {leaf: 0.162731349, cover: 4.44411755}
        right: {leaf: 0.88553369, cover: 2.40260744}
      right: {leaf: -0.740996838, cover: 3.08012557}
  margins: [1.49606466, -1.74099684]
  predictions: [0.816986799, 0.149186358]
