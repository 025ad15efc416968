title: A span just above 0.001 is taken as it is when heavy entries are found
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
  weights: [0.015625, 0.015625, 0.0625, 0.015625, 0.015625, 0.015625, 0.015625, 0.015625, 0.015625]
probe: [[1], [3], [5], [7], [9]]
# approx squares these weights, and the span is 0.00134. A floor of 0.002 would make fewer entries
# heavy.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 0.00326973945
      cover: 0.046875
      left:
        feature: 0
        threshold: 3
        missing: right
        gain: 0.000251986086
        cover: 0.02734375
        left: {leaf: -1.8125, cover: 0.0078125}
        right: {leaf: -1.60000002, cover: 0.01953125}
      right:
        feature: 0
        threshold: 9
        missing: right
        gain: 0.000305175781
        cover: 0.01953125
        left: {leaf: -1.1875, cover: 0.015625}
        right: {leaf: -0.875, cover: 0.00390625}
  margins: [-1.8125, -1.60000002, -1.1875, -1.1875, -0.875]
  predictions: [0.14033626, 0.16798161, 0.23370637, 0.23370637, 0.294214964]
