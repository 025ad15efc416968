title: A stretch with one entry between two heavy ones is searched
rules: [cuts.approx]
releases: up to 3.2
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_bin: 12
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0.03125, 0.0625, 0.09375, 0.125, 0.15625, 0.1875, 0.21875, 0.25, 0.28125]
  weights: [2, 1, 2, 1, 0, 0, 0, 1, 2]
probe: [[1], [3], [5], [7], [9]]
# Skipping that stretch would lose its entry as a cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 8
      missing: right
      gain: 0.313367844
      cover: 2.25
      left:
        feature: 0
        threshold: 3
        missing: right
        gain: 0.0234375
        cover: 1.5
        left:
          feature: 0
          threshold: 2
          missing: right
          gain: 0.00260424614
          cover: 0.75
          left: {leaf: -1.875, cover: 0.5}
          right: {leaf: -1.75, cover: 0.25}
        right:
          feature: 0
          threshold: 4
          missing: right
          gain: 0.00260412693
          cover: 0.75
          left: {leaf: -1.625, cover: 0.5}
          right: {leaf: -1.5, cover: 0.25}
      right:
        feature: 0
        threshold: 9
        missing: right
        gain: 0.00260418653
        cover: 0.75
        left: {leaf: -1, cover: 0.25}
        right: {leaf: -0.875, cover: 0.5}
  margins: [-1.875, -1.625, -1.5, -1.5, -0.875]
  predictions: [0.132964239, 0.164516464, 0.182425529, 0.182425529, 0.294214964]
