title: Quantile error floors tanh(x)/x at 3e-4
rules: [objective.quantileerror]
releases: ["3.4+"]
params:
  objective: reg:quantileerror
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: 0.5
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 100]
  weights: [99, 1]
probe: [[1], [2]]
# The first row's weight makes S tiny, so x is far beyond 1/3e-4 for the second.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.00666664634
      cover: 1237.50378
      left: {leaf: 0, cover: 1237.5}
      right: {leaf: 1.33333325, cover: 0.00375000015}
  margins: [0, 1.33333325]
