title: A rank at the very end of a stretch goes to the next stretch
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
  max_bin: 16
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12]]
  labels: [0.03125, 0.0625, 0.09375, 0.125, 0.15625, 0.1875, 0.21875, 0.25, 0.28125, 0.3125,
    0.34375, 0.375]
  weights: [1, 1, 0, 0, 1, 1, 2, 1, 1, 0, 2, 1]
probe: [[1], [4], [7], [10]]
# The comparison with the end of the stretch is strict.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 7
      missing: right
      gain: 0.332842827
      cover: 2.75
      left:
        feature: 0
        threshold: 5
        missing: right
        gain: 0.0625
        cover: 1
        left: {leaf: -1.8125, cover: 0.5}
        right:
          feature: 0
          threshold: 6
          missing: right
          gain: 0.001953125
          cover: 0.5
          left: {leaf: -1.375, cover: 0.25}
          right: {leaf: -1.25, cover: 0.25}
      right:
        feature: 0
        threshold: 11
        missing: right
        gain: 0.0859839916
        cover: 1.75
        left:
          feature: 0
          threshold: 8
          missing: right
          gain: 0.0087890625
          cover: 1
          left: {leaf: -1.125, cover: 0.5}
          right: {leaf: -0.9375, cover: 0.5}
        right:
          feature: 0
          threshold: 12
          missing: right
          gain: 0.00260415673
          cover: 0.75
          left: {leaf: -0.625, cover: 0.5}
          right: {leaf: -0.5, cover: 0.25}
  margins: [-1.8125, -1.8125, -1.125, -0.9375]
  predictions: [0.14033626, 0.14033626, 0.245085016, 0.281405628]
