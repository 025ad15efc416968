title: hist may lose a gain of 0.5 between scores of 2e12
rules: [grow.complete]
releases: up to 3.4
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1000000, 1000001]
probe: [[1], [2]]
# The last digit of such a score is 131072 in float32. A trainer with float64 scores may split.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 1000000.5, cover: 2}]
  margins: [1000000.5, 1000000.5]
