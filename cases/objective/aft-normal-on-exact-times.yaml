title: "AFT with normal noise, where no time is censored"
rules: [objective.aft]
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
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [[1, 1], [2, 2], [5, 5], [7, 7]]
probe: [[1], [2], [3], [4]]
# Equal bounds take the density, not a difference of two probabilities.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 0.91024369
      cover: 1.77777779
      left: {leaf: -0.752038717, cover: 0.888888896}
      right: {leaf: 0.679061711, cover: 0.888888896}
  margins: [0.346573591, 0.346573591, 1.77767396, 1.77767396]
  predictions: [1.41421354, 1.41421354, 5.91607952, 5.91607952]
