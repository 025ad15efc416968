title: Rounding may give a split between equal weights a gain
rules: [split.minimum-gain, monotone.order]
releases: up to 3.4
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  monotone_constraints: [1]
rounds: 1
train:
  rows: [[1], [1], [2], [2]]
  labels: [33.7, 33.7, 33.7, 33.7]
  weights: [0.7, 1, 0.7, 900]
probe: [[1], [2]]
# The true gain is 0, and xgboost 3.4.1 makes it 0.0625. Either outcome predicts the same,
# and is right.
expect:
  source: derived
  margins: [33.7, 33.7]
