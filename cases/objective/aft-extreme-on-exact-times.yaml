title: "AFT with extreme noise, where no time is censored"
rules: [objective.aft]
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
      gain: 0.850476563
      cover: 1.95947754
      left: {leaf: -0.911783636, cover: 0.552841187}
      right: {leaf: 0.552112281, cover: 1.40663636}
  margins: [0.186828673, 0.186828673, 1.65072465, 1.65072465]
  predictions: [1.20542073, 1.20542073, 5.21075439, 5.21075439]
