title: AFT with logistic noise, under every kind of censoring
rules: [objective.aft, predict.link]
params:
  objective: survival:aft
  tree_method: exact
  base_score: 3
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  aft_loss_distribution: logistic
  aft_loss_distribution_scale: 1.5
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [[2, 2], [0, 3], [4, "inf"], [1, 5], [7, 7], [3, 6]]
probe: [[1, 1], [3, 6], [6, 2]]
# The labels are exact, left-censored, right-censored, an interval, exact and an interval.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 1.5
      missing: left
      gain: 1.24550724
      cover: 1.06671083
      left: {leaf: 3.31712055, cover: 0.110095605}
      right: {leaf: -0.234633237, cover: 0.95661521}
    - feature: 1
      threshold: 5.5
      missing: left
      gain: 1.01680291
      cover: 0.992025971
      left: {leaf: 0.436005533, cover: 0.881591797}
      right: {leaf: -2.7827971, cover: 0.110434212}
  margins: [4.85173845, -1.918818, 1.29998469]
  predictions: [127.962654, 0.146780357, 3.66924047]
