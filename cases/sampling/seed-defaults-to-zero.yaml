title: seed defaults to 0
rules: [sample.stream]
releases: 2.1+
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  subsample: 0.5
rounds: 1
train:
  rows: [[1], [1], [1], [1], [1], [1], [1], [1]]
  labels: [1, 2, 4, 8, 16, 32, 64, 128]
# The leaf and its cover spell out the sample.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 74.6666641, cover: 3}]
