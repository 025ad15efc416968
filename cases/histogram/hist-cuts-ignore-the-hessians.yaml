title: hist keeps its cuts when the hessians change
rules: [cuts.sketch]
params:
  objective: binary:logistic
  tree_method: hist
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_bin: 2
  scale_pos_weight: 5
rounds: 2
train:
  rows: [[1], [2], [3], [4], [5], [6], [7]]
  labels: [0, 0, 0, 0, 1, 0, 1]
probe: [[3], [4], [5]]
# The cut stays at the median of the rows, although most of the hessian lies on the two positive
# ones.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 6.66666651
      cover: 3.75
      left: {leaf: -2, cover: 0.75}
      right: {leaf: 1.33333337, cover: 3}
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.524626434
      cover: 2.29607272
      left: {leaf: -1.13533533, cover: 0.314980745}
      right: {leaf: 0.254052877, cover: 1.98109186}
  margins: [-3.13533545, 1.58738625, 1.58738625]
  predictions: [0.0416730046, 0.830248058, 0.830248058]
