title: With weights, the starting quantile is a label, not an interpolation
rules: [objective.quantileerror, intercept.fitted]
releases: ["3.4+"]
params:
  objective: reg:quantileerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: 0.3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The running weight first reaches 0.3·9 at the label 4.
expect:
  source: xgboost 3.4.1
  base_score: 4
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 21.7761803
      cover: 27.7669525
      left: {leaf: -0.246913031, cover: 25.9280033}
      right: {leaf: 2.66505742, cover: 1.83894897}
    - feature: 0
      threshold: 2
      missing: right
      gain: 5.00200891
      cover: 20.6560135
      left: {leaf: -1.50878656, cover: 0.64325887}
      right: {leaf: 0.308764786, cover: 20.0127544}
  margins: [2.24430037, 4.06185198, 6.97382212]
