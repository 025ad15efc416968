title: A span below 0.001 counts as 0.001 when heavy entries are found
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
  max_bin: 8
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0.03125, 0.0625, 0.09375, 0.125, 0.15625, 0.1875, 0.21875, 0.25, 0.28125]
  weights: [0.0078125, 0.0078125, 0.03125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125,
    0.0078125]
probe: [[1], [3], [5], [7], [9]]
# approx squares these weights, and the span is 0.00034. Taken as it is, it would make more entries
# heavy.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 9
      missing: right
      gain: 0.00067416206
      cover: 0.0234375
      left:
        feature: 0
        threshold: 3
        missing: right
        gain: 0.000500764698
        cover: 0.021484375
        left: {leaf: -1.8125, cover: 0.00390625}
        right: {leaf: -1.41666663, cover: 0.017578125}
      right: {leaf: -0.875, cover: 0.001953125}
  margins: [-1.8125, -1.41666663, -1.41666663, -1.41666663, -0.875]
  predictions: [0.14033626, 0.195184678, 0.195184678, 0.195184678, 0.294214964]
