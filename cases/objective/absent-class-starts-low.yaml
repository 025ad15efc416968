title: A class without rows starts at ln(1e-6), less the average
rules: [objective.softmax, intercept.fitted]
releases: ["3.5+"]
params:
  objective: multi:softmax
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0.25
  max_depth: 1
  num_class: 3
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 0, 0, 2, 2]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# No row has the class 1.
expect:
  source: xgboost 3.5.0
  base_score: [4.81519985, -8.67489052, 3.85969067]
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.32398677
      cover: 3.61111593
      left: {leaf: 0.643565357, cover: 1.80556345}
      right: {leaf: -0.643563986, cover: 1.8055526}
    - {leaf: -8.9998839e-06, cover: 8.99996485e-06}
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.32398295
      cover: 3.61111188
      left: {leaf: -0.643564522, cover: 1.80555665}
      right: {leaf: 0.643564343, cover: 1.80555522}
  margins:
    - [5.45876503, -8.6748991, 3.2161262]
    - [5.45876503, -8.6748991, 3.2161262]
    - [4.17163563, -8.6748991, 4.50325489]
  predictions: [0, 0, 2]
