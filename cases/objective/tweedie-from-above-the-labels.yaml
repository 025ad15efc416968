title: Tweedie from a base score far above the labels
rules: [objective.tweedie]
releases: up to 3.4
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
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 0.0204849243
      cover: 28.5939064
      left: {leaf: -1.30753291, cover: 21.3826275}
      right: {leaf: -1.2459017, cover: 7.21127987}
  margins: [1.6881994, 1.6881994, 1.6881994, 1.7498306]
  predictions: [5.40973139, 5.40973139, 5.40973139, 5.75362778]
