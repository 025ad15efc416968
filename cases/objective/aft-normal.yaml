title: AFT with normal noise, under every kind of censoring
rules: [objective.aft, predict.link]
params:
  objective: survival:aft
  tree_method: exact
  base_score: 3
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  aft_loss_distribution: normal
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
      threshold: 2.5
      missing: left
      gain: 1.57418704
      cover: 2.31251931
      left: {leaf: 1.33212936, cover: 0.745033026}
      right: {leaf: -0.433425516, cover: 1.56748641}
    - feature: 1
      threshold: 5.5
      missing: left
      gain: 0.796046436
      cover: 2.18582487
      left: {leaf: 0.24290584, cover: 1.93298042}
      right: {leaf: -1.64394009, cover: 0.252844453}
  margins: [2.67364764, -0.978753328, 2.67364764]
  predictions: [14.4927368, 0.375779271, 14.4927368]
