title: reg:squaredlog1perror starts at ln(1 + base_score)
rules: [objective.squaredlog1perror, intercept.given, predict.link]
releases: ["3.5+"]
params:
  objective: reg:squaredlog1perror
  tree_method: exact
  base_score: -0.5
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 3, 8]
probe: [[1], [3]]
# The logarithm of this base_score itself would be NaN.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 2.14026737
      cover: 3
      left: {leaf: 0.346573591, cover: 1}
      right: {leaf: 1.24245334, cover: 2}
  margins: [-0.346573591, 0.549306154]
  predictions: [-0.292893231, 0.732050836]
