title: Gamma's hessian is (2y/exp(m) + 1)/3
rules: [objective.gamma, predict.link]
releases: ["3.5+"]
params:
  objective: reg:gamma
  tree_method: exact
  base_score: 2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 1, 5, 2, 9, 3]
probe: [[1, 1], [3, 6], [6, 2]]
# It lies between the second derivative, y/exp(m), and the expected hessian, 1.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 3.24012661
      cover: 8.83333302
      left: {leaf: -1.07142854, cover: 1.16666675}
      right: {leaf: 0.717391312, cover: 7.66666651}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 0.673685789
      cover: 6.55059099
      left: {leaf: 0.481016636, cover: 2.94411087}
      right: {leaf: -0.16367209, cover: 3.60647988}
  margins: [0.102735281, 1.24686635, 1.89155507]
  predictions: [1.10819805, 3.47942257, 6.62967014]
