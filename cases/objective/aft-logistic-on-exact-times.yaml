title: "AFT with logistic noise, where no time is censored"
rules: [objective.aft]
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
      gain: 0.459951222
      cover: 0.834407449
      left: {leaf: -0.782692969, cover: 0.413107991}
      right: {leaf: 0.702277184, cover: 0.421299428}
  margins: [0.31591934, 0.31591934, 1.80088949, 1.80088949]
  predictions: [1.37151957, 1.37151957, 6.05503082, 6.05503082]
