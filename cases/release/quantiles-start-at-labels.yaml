title: Each alpha starts at a label, even without weights
rules: [objective.quantileerror, objective.several-outputs, intercept.fitted]
releases: ["3.5+"]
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
# The running weight first reaches 0.25·6 at the label 1, and 0.75·6 at the label 12.
expect:
  source: xgboost 3.5.0
  base_score: [1, 12]
  trees:
    - feature: 1
      threshold: 2
      missing: right
      gain: 10.6531649
      cover: 14.8830013
      left: {leaf: -2.40013695, cover: 0.666729987}
      right: {leaf: 0.262901455, cover: 14.2162714}
    - feature: 0
      threshold: 6
      missing: right
      gain: 17.5961666
      cover: 14.4196243
      left: {leaf: -0.315429032, cover: 14.0246897}
      right: {leaf: 3.39745045, cover: 0.39493525}
  margins: [[-1.40013695, 11.6845713], [1.26290143, 11.6845713], [1.26290143, 15.3974504]]
