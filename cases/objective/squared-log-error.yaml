title: Squared log error divides by 1 + m, once in g and twice in h
rules: [objective.squaredlogerror]
params:
  objective: reg:squaredlogerror
  tree_method: exact
  base_score: 0.25
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 2, 0, 3, 1, 4]
probe: [[1, 1], [3, 6], [6, 2]]
# There is no link: the margin is the prediction.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 1.5
      missing: left
      gain: 0.388077259
      cover: 6.30662107
      left: {leaf: -0.359048873, cover: 0.497188121}
      right: {leaf: 0.561464667, cover: 5.80943298}
    - feature: 1
      threshold: 3.5
      missing: left
      gain: 0.499293447
      cover: 3.60620522
      left: {leaf: 0.0403052568, cover: 1.98740506}
      right: {leaf: 0.788411617, cover: 1.61880004}
  margins: [-0.0687436163, 1.59987628, 0.851769924]
