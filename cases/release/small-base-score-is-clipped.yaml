title: Poisson takes a base_score below 1e-6 as 1e-6
rules: [intercept.given, objective.poisson]
releases: ["3.5+"]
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
# The margin starts at about −13.8.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: -1.99999681e-06, cover: 1.33333299e-06}]
  margins: [-13.8155127]
  predictions: [9.99997951e-07]
