title: logitraw uses the mean label as its margin, not the log-odds
rules: [objective.logitraw, intercept.fitted]
releases: 3.0 to 3.4
params:
  objective: binary:logitraw
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 1, 0, 1, 0.75]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The weighted mean is 2.625/9.
expect:
  source: xgboost 3.4.1
  base_score: 0.291666657
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.30895329
      cover: 2.20281887
      left: {leaf: -1.24304128, cover: 1.59092474}
      right: {leaf: 0.430543035, cover: 0.611894131}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.04893327
      cover: 1.8565042
      left: {leaf: 0.52070117, cover: 0.320531547}
      right: {leaf: -0.613685966, cover: 1.5359726}
  margins: [-0.43067348, -1.56506062, 1.24291086]
