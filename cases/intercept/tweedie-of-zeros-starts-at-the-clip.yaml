title: Tweedie takes a mean label of 0 as 1e-6
rules: [intercept.fitted, objective.tweedie]
releases: ["3.5+"]
params:
  objective: reg:tweedie
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 0]
probe: [[1]]
# The stored base_score is 0, whose logarithm is not finite.
expect:
  source: xgboost 3.5.0
  base_score: 0
  trees: [{leaf: -0.00199800194, cover: 0.000999999931}]
  margins: [-13.8175087]
  predictions: [9.98003884e-07]
