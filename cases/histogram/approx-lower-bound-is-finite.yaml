title: Under approx too the lower bound lies just below min − |min|
rules: [split.cut-value, monotone.order]
releases: up to 3.2
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  monotone_constraints: [-1]
rounds: 1
train:
  rows: [[-2], [1], [null], [null]]
  labels: [0, 0, 4, 4]
probe: [[-5], [-4]]
# The missing rows must be on the higher side, so only the downward scan may part them.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: -4.00001
      missing: left
      gain: 16
      cover: 4
      left: {leaf: 4, cover: 2}
      right: {leaf: 0, cover: 2}
  margins: [4, 0]
