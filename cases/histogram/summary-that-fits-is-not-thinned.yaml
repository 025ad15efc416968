title: approx does not thin a summary that just fits its capacity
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
  max_bin: 2
rounds: 1
train:
  rows: [[2], [12], [8], [3], [17], [13]]
  labels: [0.04, 0.593, 0.323, 0.074, 1.0, 0.669]
  weights: [1, 1, 1, 1, 1, 1]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 8
      missing: right
      gain: 1.85181653
      cover: 1.5
      left: {leaf: -1.77200007, cover: 0.5}
      right: {leaf: 0.585000038, cover: 1}
