title: Poisson takes several targets
rules: [objective.poisson, objective.several-outputs]
releases: 3.2 to 3.4
params:
  objective: count:poisson
  tree_method: hist
  base_score: 2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[0, 3], [1, 2], [4, 2]]
probe: [[1], [2], [3]]
# Each column is a problem of its own.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.02772331
      cover: 12.0825157
      left: {leaf: -0.372438967, cover: 8.0550108}
      right: {leaf: 0.49658531, cover: 4.0275054}
    - feature: 0
      threshold: 2
      missing: right
      gain: 0.165528432
      cover: 12.0825157
      left: {leaf: 0.248292655, cover: 4.0275054}
      right: {leaf: 0, cover: 8.0550108}
  margins: [[0.320708215, 0.941439867], [0.320708215, 0.693147182], [1.18973255, 0.693147182]]
  predictions: [[1.37810338, 2.56367016], [1.37810338, 2], [3.28620219, 2]]
