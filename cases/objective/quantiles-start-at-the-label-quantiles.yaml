title: Each alpha starts at its own interpolated quantile
rules: [objective.quantileerror, objective.several-outputs, intercept.fitted]
releases: ["3.4"]
params:
  objective: reg:quantileerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: [0.25, 0.75]
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# Without weights the positions are 0.25·7 and 0.75·7 among the sorted labels.
expect:
  source: xgboost 3.4.1
  base_score: [0, 14]
  trees:
    - feature: 1
      threshold: 2
      missing: right
      gain: 21.0460777
      cover: 6.05385447
      left: {leaf: -2.34249234, cover: 1.08573985}
      right: {leaf: 1.36391926, cover: 4.96811485}
    - feature: 0
      threshold: 6
      missing: right
      gain: 43.6574097
      cover: 4.39553022
      left: {leaf: -2.23933172, cover: 3.69466519}
      right: {leaf: 3.70857358, cover: 0.700864732}
  margins: [[-2.34249234, 11.7606678], [1.36391926, 11.7606678], [1.36391926, 17.7085743]]
