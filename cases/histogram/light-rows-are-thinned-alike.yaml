title: Thinning does not depend on the scale of the weights
rules: [cuts.approx]
releases: up to 3.2
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_bin: 3
rounds: 1
train:
  rows: [[4], [3], [2], [5], [1]]
  labels: [0, 10, 12, 2, 14]
  weights: [0.0078125, 0.0078125, 0.015625, 0.0078125, 0.0078125]
probe: [[4], [3], [2], [5], [1]]
# approx squares these weights, so every rank is far below 1.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 0.880208731
      cover: 0.046875
      left: {leaf: 12.666667, cover: 0.0234375}
      right: {leaf: 4, cover: 0.0234375}
  margins: [4, 4, 12.666667, 4, 12.666667]
