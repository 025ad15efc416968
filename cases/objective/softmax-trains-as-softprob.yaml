title: Softmax has the hessian |p − y|, and predicts the class with the largest margin
rules: [objective.softmax, predict.link]
releases: ["3.5+"]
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
# The probe rows get different classes.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 2.66666651
      cover: 4
      left: {leaf: 0.666666627, cover: 1.99999988}
      right: {leaf: -0.666666687, cover: 2}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 1.86013985
      cover: 4.5
      left: {leaf: -0.538461566, cover: 1.16666675}
      right: {leaf: 0.615384579, cover: 3.33333325}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 1.78571439
      cover: 3.5
      left: {leaf: 0.49999997, cover: 0.99999994}
      right: {leaf: -0.714285731, cover: 2.5}
  margins:
    - [0.666666627, -0.538461566, 0.49999997]
    - [-0.666666687, -0.538461566, -0.714285731]
    - [-0.666666687, 0.615384579, 0.49999997]
  predictions: [0, 1, 1]
