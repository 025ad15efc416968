title: tree_method=auto is hist
rules: [split.cut-value]
releases: 2.0+
params: {tree_method: auto, base_score: 0, eta: 0.5, lambda: 1, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# The threshold is a value of the data.
expect:
  source: xgboost 2.0.3
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 141.107147
      cover: 6
      left: {leaf: 0.25, cover: 3}
      right: {leaf: 4.875, cover: 3}
  margins: [0.25, 0.25, 4.875]
