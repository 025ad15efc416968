title: A max_depth of 2³¹ − 1 is taken
rules: [grow.max-depth]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2147483647
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 8
      cover: 2
      left: {leaf: 0, cover: 1}
      right: {leaf: 4, cover: 1}
