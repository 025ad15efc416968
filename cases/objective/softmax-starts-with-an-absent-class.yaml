title: A class without rows starts at ln(1e-6), less the average
rules: [objective.softmax, intercept.fitted]
releases: 3.2 to 3.4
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
  source: xgboost 3.4.1
  base_score: [4.70106459, -8.70898247, 4.00791931]
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.03007483
      cover: 4.00000668
      left: {leaf: 0.428572744, cover: 2.88889384}
      right: {leaf: -0.789471626, cover: 1.11111307}
    - {leaf: -8.99980387e-06, cover: 1.79999133e-05}
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.03007531
      cover: 4.00000048
      left: {leaf: -0.428571492, cover: 2.88888931}
      right: {leaf: 0.789473593, cover: 1.11111128}
  margins:
    - [5.12963724, -8.70899105, 3.57934785]
    - [5.12963724, -8.70899105, 3.57934785]
    - [3.91159296, -8.70899105, 4.79739285]
  predictions: [0, 0, 2]
