title: approx keeps both ends of a column in which two rows have weight
rules: [cuts.approx]
releases: ["3.3+"]
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 4
  max_bin: 24
rounds: 1
train:
  rows: [[2], [3], [1]]
  labels: [1, 1, 0]
  weights: [0, 1, 1]
probe: [[2], [3], [1]]
# The capacity is 2, so the value in the middle is no cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2
      cover: 0.5
      left: {leaf: -2, cover: 0.25}
      right: {leaf: 2, cover: 0.25}
  margins: [-2, 2, -2]
  predictions: [0.119202919, 0.880797029, 0.119202919]
