title: approx keeps every value of a column that fits in max_bin
rules: [cuts.approx]
releases: ["3.3+"]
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
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 4
      cover: 1
      left: {leaf: -2, cover: 0.5}
      right: {leaf: 2, cover: 0.5}
  margins: [-2, 2, 2]
  predictions: [0.119202919, 0.880797029, 0.880797029]
