title: approx parts present from missing values at the sentinel above the largest value
rules: [split.cut-value, cuts.plain]
params: {tree_method: approx, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [null]]
  labels: [0, 0, 0, 4]
probe: [[6], [7], [null]]
# The sentinel is 3 + 3 + 1e-5. A number above it follows the missing rows.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 6.00001
      missing: right
      gain: 12
      cover: 4
      left: {leaf: 0, cover: 3}
      right: {leaf: 4, cover: 1}
  margins: [0, 4, 4]
