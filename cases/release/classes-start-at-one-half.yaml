title: Every class starts at the margin 0.5
rules: [objective.softprob, intercept.fitted]
releases: up to 3.0
params:
  objective: multi:softprob
  tree_method: hist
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
# The classes hold 3, 4.5 and 1.5 of the weight 9.
expect:
  source: xgboost 3.0.5
  base_score: 0.5
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.80519485
      cover: 3.99999976
      left: {leaf: 0.857142806, cover: 1.33333325}
      right: {leaf: -0.545454562, cover: 2.66666651}
    - feature: 0
      threshold: 4
      missing: right
      gain: 2.14712501
      cover: 3.99999976
      left: {leaf: -0.456521779, cover: 1.55555546}
      right: {leaf: 0.774193525, cover: 2.44444418}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.59230781
      cover: 3.99999976
      left: {leaf: 0.599999964, cover: 0.666666627}
      right: {leaf: -0.576923132, cover: 3.33333302}
  margins:
    - [1.35714281, 0.0434782207, 1.0999999]
    - [-0.0454545617, 0.0434782207, -0.0769231319]
    - [-0.0454545617, 1.27419353, 1.0999999]
  predictions:
    - [0.489694178, 0.131646007, 0.378659815]
    - [0.326580882, 0.35695523, 0.316463858]
    - [0.126807436, 0.474526584, 0.398666024]
