title: AFT with extreme noise, under every kind of censoring
rules: [objective.aft, predict.link]
params:
  objective: survival:aft
  tree_method: exact
  base_score: 3
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  aft_loss_distribution: extreme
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
      threshold: 5.5
      missing: left
      gain: 1.33456337
      cover: 2.71728778
      left: {leaf: 0.486168206, cover: 2.56675577}
      right: {leaf: -2.57742286, cover: 0.150531948}
    - feature: 1
      threshold: 1.5
      missing: left
      gain: 0.978228807
      cover: 1.91643584
      left: {leaf: 1.49999988, cover: 0.389358699}
      right: {leaf: -0.27566883, cover: 1.52707708}
  margins: [3.08478022, -1.75447941, 1.3091116]
  predictions: [21.8626614, 0.172997281, 3.70288253]
