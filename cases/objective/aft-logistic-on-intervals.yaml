title: "AFT with logistic noise, where every time lies in an interval"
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
  labels: [[0.5, 1.5], [1, 2], [4, 6], [5, 9]]
probe: [[1], [2], [3], [4]]
# Both ends are finite, so each adds to g and h.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 0.606385469
      cover: 0.812114835
      left: {leaf: -1.06254816, cover: 0.391235858}
      right: {leaf: 0.66681093, cover: 0.420879006}
  margins: [0.0360641479, 0.0360641479, 1.7654233, 1.7654233]
  predictions: [1.0367223, 1.0367223, 5.84404564, 5.84404564]
