title: A row without weight does not move the sentinel of approx
rules: [cuts.approx, split.cut-value]
params: {tree_method: approx, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [null], [100]]
  labels: [0, 8, 0]
  weights: [1, 1, 0]
probe: [[1], [null], [100]]
# The sentinel stays at 2.00001, so the value 100 goes right with the missing one.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.00001
      missing: right
      gain: 32
      cover: 2
      left: {leaf: 0, cover: 1}
      right: {leaf: 8, cover: 1}
  margins: [0, 8, 8]
