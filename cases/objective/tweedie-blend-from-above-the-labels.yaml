title: Tweedie's blended hessian, from a base score far above the labels
rules: [objective.tweedie]
releases: ["3.5+"]
params:
  objective: reg:tweedie
  tree_method: exact
  base_score: 20
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  tweedie_variance_power: 1.25
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0.125, 0.25, 0.5, 1]
probe: [[1], [2], [3], [4]]
# The label adds a small part of h, so a slip in its sign still leaves h above 0.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 0.0421257019
      cover: 22.4367371
      left: {leaf: -1.67187035, cover: 16.7228813}
      right: {leaf: -1.57241368, cover: 5.71385622}
  margins: [1.32386196, 1.32386196, 1.32386196, 1.42331862]
  predictions: [3.7579062, 3.7579062, 3.7579062, 4.15087271]
