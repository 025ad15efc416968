title: The gap between two base scores includes the 1e-6 that keeps expectiles apart
rules: [intercept.given, objective.expectileerror]
releases: ["3.3+"]
params:
  objective: reg:expectileerror
  tree_method: hist
  base_score: [0, 1e-05]
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  expectile_alpha: [0.25, 0.75]
rounds: 1
train:
  rows: [[1], [1]]
  labels: [-1, 2]
probe: [[1]]
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 0.333330005, cover: 2}, {leaf: 1.12498501e-05, cover: 8.0999138e-11}]
  margins: [[0.333330005, -11.6182709]]
  predictions: [[0.333330005, 0.333340019]]
