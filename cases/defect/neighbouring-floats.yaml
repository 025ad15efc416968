title: Neighbouring float32 values are parted in a column with missing values too
rules: [split.midpoint, split.distinct-values]
defect: neighbouring-floats
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[16777216], [16777218], [null]]
  labels: [0, 6, 6]
probe: [[16777216], [16777218], [null]]
# The midpoint rounds to the lower value, so the threshold must be the upper one. xgboost keeps the
# lower, and every row goes right.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 16777218
      missing: right
      gain: 24
      left: {leaf: 0, cover: 1}
      right: {leaf: 6, cover: 2}
  margins: [0, 6, 6]
