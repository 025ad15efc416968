title: Quantile error starts at 0 if every weight is 0
rules: [intercept.fitted, objective.quantileerror]
releases: ["3.5+"]
params:
  objective: reg:quantileerror
  tree_method: hist
  quantile_alpha: 0.5
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [3, 5]
  weights: [0, 0]
probe: [[1]]
# No label has a positive weight.
expect:
  source: xgboost 3.5.0
  base_score: 0
  trees: [{leaf: 0, cover: 0}]
  margins: [0]
