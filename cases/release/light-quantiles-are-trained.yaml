title: Quantile error has a scale however little the rows weigh
rules: [objective.quantileerror, objective.row-weights]
releases: ["3.5+"]
params:
  objective: reg:quantileerror
  tree_method: hist
  quantile_alpha: 0.5
  base_score: 0
  lambda: 0
  eta: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [3, 5]
  weights: [2e-07, 2e-07]
probe: [[1]]
# The weights add up to less than 1e-6.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 3.75, cover: 2.09946222e-07}]
  margins: [3.75]
