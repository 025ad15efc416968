title: Softmax predicts the class with the largest margin
rules: [objective.softmax, predict.link]
releases: up to 3.4
params:
  objective: multi:softmax
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 2, 1, 2, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# It trains as softprob does.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 2.80519485
      cover: 3.99999976
      left: {leaf: 0.857142806, cover: 1.33333325}
      right: {leaf: -0.545454562, cover: 2.66666651}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 2.14712501
      cover: 3.99999976
      left: {leaf: -0.456521779, cover: 1.55555546}
      right: {leaf: 0.774193525, cover: 2.44444418}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 1.59230781
      cover: 3.99999976
      left: {leaf: 0.599999964, cover: 0.666666627}
      right: {leaf: -0.576923132, cover: 3.33333302}
  margins:
    - [0.857142806, -0.456521779, 0.599999964]
    - [-0.545454562, -0.456521779, -0.576923132]
    - [-0.545454562, 0.774193525, 0.599999964]
  predictions: [0, 1, 1]
