title: A class without rows starts at ln(1e-6), less the average
rules: [objective.softmax, intercept.fitted]
releases: ["3.5+"]
params:
  objective: multi:softmax
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 2, 0, 2, 2]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# No row has the class 1.
expect:
  source: xgboost 3.5.0
  base_score: [4.70106459, -8.70898247, 4.00791931]
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 1.87500334
      cover: 4.00000334
      left: {leaf: 0.500001252, cover: 2.33333945}
      right: {leaf: -0.624999583, cover: 1.66666389}
    - {leaf: -8.99988481e-06, cover: 8.99996667e-06}
    - feature: 0
      threshold: 5
      missing: right
      gain: 1.87500024
      cover: 4.00000048
      left: {leaf: -0.50000006, cover: 2.33333373}
      right: {leaf: 0.625, cover: 1.66666651}
  margins:
    - [5.20106602, -8.70899105, 3.50791931]
    - [5.20106602, -8.70899105, 3.50791931]
    - [4.07606506, -8.70899105, 4.63291931]
  predictions: [0, 0, 2]
