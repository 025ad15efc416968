title: approx loses cuts even if the column fits in max_bin
rules: [cuts.approx]
releases: up to 3.2
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_bin: 4
rounds: 1
train:
  rows: [[0], [1], [2], [3]]
  labels: [0, 0, 1, 1]
probe: [[1], [2], [3]]
# The labels call for a cut at 2.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 1.33333337
      cover: 1
      left: {leaf: -0.666666687, cover: 0.75}
      right: {leaf: 2, cover: 0.25}
  margins: [-0.666666687, -0.666666687, 2]
  predictions: [0.339243621, 0.339243621, 0.880797029]
