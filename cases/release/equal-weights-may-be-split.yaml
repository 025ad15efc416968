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
# The true gain is 0. Either outcome predicts the same, and is right.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 0.0625
      cover: 902.400024
      left: {leaf: 33.7000008, cover: 1.70000005}
      right: {leaf: 33.7000008, cover: 900.700012}
  margins: [33.7000008, 33.7000008]
