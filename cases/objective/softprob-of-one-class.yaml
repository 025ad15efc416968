title: Softprob takes a single class, and then has nothing to learn
rules: [objective.softprob]
params:
  objective: multi:softprob
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  gamma: 0.125
  min_child_weight: 0
  max_depth: 1
  num_class: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 0]
  weights: [2e-07, 2e-07]
# With base_score given, the weights may add up to less than 1e-6.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 0, cover: 2.00000003e-16}]
