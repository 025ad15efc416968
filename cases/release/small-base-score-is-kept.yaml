title: Poisson takes a base_score below 1e-6 as it is
rules: [intercept.given, objective.poisson]
releases: up to 3.4
params:
  objective: count:poisson
  tree_method: hist
  base_score: 1e-08
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 0]
probe: [[1]]
# The margin starts at about −18.4.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: -1.99999945e-08, cover: 4.02750757e-08}]
  margins: [-18.420681]
  predictions: [9.99999727e-09]
