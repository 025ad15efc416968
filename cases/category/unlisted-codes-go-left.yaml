title: Unseen and negative codes go left, wherever missing values go
rules: [category.side, category.one-hot]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [null]]
  labels: [6, 0, 0, 6]
probe: [[0], [1], [3], [32], [-1], [null]]
# Code 0 with the missing row gains 12²/2 − 12²/4. Only that code and missing values go right.
expect:
  source: derived
  trees:
    - {feature: 0, categories: [0], missing: right, gain: 36, left: {leaf: 0}, right: {leaf: 6}}
  margins: [6, 0, 0, 0, 0, 6]
