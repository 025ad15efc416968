title: Crossed quantiles are sorted in the prediction, but not in the margins
rules: [objective.quantileerror, predict.link, objective.several-outputs]
releases: ["3.4+"]
params:
  objective: reg:quantileerror
  tree_method: exact
  base_score: [30, -10]
  eta: 0.125
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: [0.25, 0.75]
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# The lower quantile starts far above the higher one.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 366.129395
      cover: 3.39325809
      left: {leaf: -4.63463926, cover: 2.27070761}
      right: {leaf: -1.87500012, cover: 1.12255037}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 244.535889
      cover: 3.54090929
      left: {leaf: 1.84308505, cover: 2.44049692}
      right: {leaf: 4.08759689, cover: 1.10041261}
  margins: [[25.3653603, -8.15691471], [25.3653603, -8.15691471], [28.125, -5.91240311]]
  predictions: [[-8.15691471, 25.3653603], [-8.15691471, 25.3653603], [-5.91240311, 28.125]]
