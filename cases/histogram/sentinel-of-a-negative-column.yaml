title: The sentinel of a negative column lies just above 0
rules: [split.cut-value, missing.alone]
releases: ["3.3+"]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-3], [-1], [null]]
  labels: [0, 0, 3]
probe: [[-1], [0], [1], [null]]
# It is −1 + (|−1| + 0.00001), with each step in float32.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 1.001358e-05
      missing: right
      gain: 6
      cover: 3
      left: {leaf: 0, cover: 2}
      right: {leaf: 3, cover: 1}
  margins: [0, 0, 3, 3]
