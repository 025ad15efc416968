title: A scale_pos_weight of 2 acts without row weights
rules: [objective.scale-pos-weight]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 2
rounds: 1
train:
  rows: [[1], [1]]
  labels: [1, 4]
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 2, cover: 3}]
