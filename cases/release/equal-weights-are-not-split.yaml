title: Under a monotone constraint, hist makes no split between equal weights
rules: [split.minimum-gain, monotone.order]
releases: 3.5+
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
# The true gain is 0, and rounding makes it 2e-10. Either outcome predicts the same, and is right.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 33.7000008, cover: 902.400024}]
  margins: [33.7000008, 33.7000008]
