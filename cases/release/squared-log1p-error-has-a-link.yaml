title: reg:squaredlog1perror is squared error on ln(1 + y)
rules: [objective.squaredlog1perror, intercept.fitted, predict.link]
releases: ["3.5+"]
params:
  objective: reg:squaredlog1perror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 2, -0.5, 3, 1, 4]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The stored base_score is a prediction, and the margin is ln(1 + base_score).
expect:
  source: xgboost 3.5.0
  base_score: 1.88070107
  trees:
    - feature: 1
      threshold: 4
      missing: right
      gain: 1.50170803
      cover: 9
      left: {leaf: -0.54087013, cover: 2.5}
      right: {leaf: 0.252406061, cover: 6.5}
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.392425895
      cover: 9
      left: {leaf: -0.2534464, cover: 3.5}
      right: {leaf: 0.131083757, cover: 5.5}
  margins: [0.263717175, 1.05699348, 0.648247361]
  predictions: [0.301759988, 1.87770605, 0.912186503]
