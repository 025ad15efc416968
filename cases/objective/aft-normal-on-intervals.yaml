title: "AFT with normal noise, where every time lies in an interval"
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
  labels: [[0.5, 1.5], [1, 2], [4, 6], [5, 9]]
probe: [[1], [2], [3], [4]]
# Both ends are finite, so each adds to g and h.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 1.17249322
      cover: 1.74242961
      left: {leaf: -0.993679464, cover: 0.861885011}
      right: {leaf: 0.647032857, cover: 0.880544603}
  margins: [0.104932845, 0.104932845, 1.74564517, 1.74564517]
  predictions: [1.110636, 1.110636, 5.72959661, 5.72959661]
