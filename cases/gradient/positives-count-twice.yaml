title: A scale_pos_weight of 2 acts without row weights
rules: [objective.scale-pos-weight]
params:
  objective: binary:logistic
  tree_method: hist
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 2
rounds: 1
train:
  rows: [[1], [1]]
  labels: [1, 0]
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 0.666666687, cover: 0.75}]
