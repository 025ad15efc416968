title: Inside the margin, hinge has g = ∓1 and h = 1
rules: [objective.hinge, predict.link]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 0.25
  eta: 1
  lambda: 1
  min_child_weight: 0.25
  max_depth: 1
rounds: 3
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 1, 0, 1, 1]
  weights: [1, 2, 0.75, 3, 1.25, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# Predictions are 0 or 1.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 4.97788
      cover: 9.5
      left: {leaf: -0.677419364, cover: 6.75}
      right: {leaf: 0.733333349, cover: 2.75}
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 4.97788
      cover: 9.5
      left: {leaf: -0.677419364, cover: 6.75}
      right: {leaf: 0.733333349, cover: 2.75}
    - {leaf: 0.428571433, cover: 0.75}
  margins: [-0.676267266, -0.676267266, 2.14523816]
  predictions: [0, 0, 1]
