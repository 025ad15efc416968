title: "AFT with extreme noise, where every time lies in an interval"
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
  labels: [[0.5, 1.5], [1, 2], [4, 6], [5, 9]]
probe: [[1], [2], [3], [4]]
# Both ends are finite, so each adds to g and h.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 1.19875515
      cover: 1.82289922
      left: {leaf: -1.31536901, cover: 0.469923437}
      right: {leaf: 0.538538337, cover: 1.35297585}
  margins: [-0.216756701, -0.216756701, 1.63715065, 1.63715065]
  predictions: [0.805125833, 0.805125833, 5.1405015, 5.1405015]
