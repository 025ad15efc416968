title: Quantile error has no scale if the weights add up to less than 1e-6
rules: [objective.quantileerror, objective.row-weights]
releases: ["3.4"]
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
# With S = 0, every g and h is 0.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 0, cover: 0}]
  margins: [0]
