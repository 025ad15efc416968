title: Of two categorical features with the same gain the first wins, however small the gain
rules: [split.tie-order, category.one-hot]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  categorical: [0, 1, 2]
  rows: [[0, 0, 0], [0, 0, 1], [1, 1, 1], [1, 1, 1]]
  labels: [0, 0, 0.5, 0.5]
# Features 0 and 1 both gain 0.25. Feature 2 comes last and gains less.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0]
      missing: left
      gain: 0.25
      cover: 4
      left: {leaf: 0.5, cover: 2}
      right: {leaf: 0, cover: 2}
