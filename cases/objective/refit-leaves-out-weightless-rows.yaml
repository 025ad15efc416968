title: A row without weight is not the lowest quantile of its leaf
rules: [objective.leaf-refit]
releases: 2.0 to 3.3
params:
  objective: reg:quantileerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: [0]
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [2, 5, 7]
  weights: [0, 1, 1]
expect:
  source: xgboost 3.3.0
  trees: [{leaf: 5, cover: 2}]
