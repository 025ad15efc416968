title: Quantile error rounds its corner, with a hessian that falls with the residual
rules: [objective.quantileerror]
releases: ["3.4+"]
params:
  objective: reg:quantileerror
  tree_method: exact
  base_score: 4
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: 0.75
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 4.25, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# The second row has a residual of 0, and the fourth lies inside the rounded corner.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 55.1033287
      cover: 19.8916969
      left: {leaf: 0.194618151, cover: 19.7939816}
      right: {leaf: 24, cover: 0.0977161229}
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 2.68057227
      cover: 18.9790707
      left: {leaf: -0.0327713192, cover: 18.3564377}
      right: {leaf: 2.07702589, cover: 0.622633815}
  margins: [4.16184711, 4.16184711, 30.0770264]
