title: reg:normal takes a log variance beyond 88.72 as that
rules: [objective.normal, intercept.base-margin]
releases: ["3.5+"]
params:
  objective: reg:normal
  tree_method: hist
  base_score: 0
  lambda: 0
  eta: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [0.5]
  weights: [1e+09]
  base_margin: [[0, 200]]
# The mean's hessian is the weight over the largest float32. Without the clip it would round to 0.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 0.5, cover: 2.93873607e-30}, {leaf: -3, cover: 166666672}]
