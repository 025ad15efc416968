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
  labels: [0, 0, 0, 0, 1, 1, 1]
probe: [[3], [4], [5]]
# The cut stays at the median of the rows, although most of the hessian lies on the three positive
# ones.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 8.88157845
      cover: 4.75
      left: {leaf: -2, cover: 0.75}
      right: {leaf: 1.75, cover: 4}
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.896132588
      cover: 2.33304906
      left: {leaf: -1.13533533, cover: 0.314980745}
      right: {leaf: 0.67825073, cover: 2.01806831}
  margins: [-3.13533545, 2.42825079, 2.42825079]
  predictions: [0.0416730046, 0.918956399, 0.918956399]
