title: The capacity of approx's summary is rounded up
rules: [cuts.approx]
releases: up to 3.2
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 3
rounds: 1
train:
  rows: [[1], [9], [4], [22], [20], [5]]
  labels: [0.01, 0.262, 0.078, 1.0, 0.867, 0.108]
  weights: [1, 1, 1, 1, 1, 1]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 22
      missing: right
      gain: 1.80075002
      cover: 1.5
      left: {leaf: -0.939999998, cover: 1.25}
      right: {leaf: 2, cover: 0.25}
