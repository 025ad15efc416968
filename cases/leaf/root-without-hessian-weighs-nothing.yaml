title: A root with H + λ = 0 has the weight 0
rules: [leaf.value]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 3]
  weights: [0, 0]
probe: [[1]]
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 0, cover: 0}]
  margins: [0]
