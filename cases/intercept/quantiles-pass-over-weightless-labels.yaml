title: The starting quantiles are labels of positive weight
rules: [intercept.fitted, objective.quantileerror]
releases: ["3.5+"]
params:
  objective: reg:quantileerror
  tree_method: hist
  quantile_alpha: [0, 0.5, 1]
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [1], [1]]
  labels: [1, 2, 5, 9]
  weights: [0, 1, 1, 0]
probe: [[1]]
# They are 2, 2 and 5: a running weight of exactly half is enough for the median.
expect:
  source: xgboost 3.5.0
  base_score: [2, 2, 5]
  trees:
    - {leaf: -0.0275229365, cover: 12.625}
    - {leaf: 0.0275229365, cover: 12.625}
    - {leaf: 0.0275229365, cover: 12.625}
  margins: [[1.97247708, 2.02752304, 5.02752304]]
