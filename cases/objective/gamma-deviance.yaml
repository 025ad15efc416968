title: Gamma's hessian is y/exp(m), the true second derivative
rules: [objective.gamma, predict.link]
releases: up to 3.4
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
# The expected hessian, 1, is what a generalised linear model would use.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 3.50534868
      cover: 10.25
      left: {leaf: -1.66666663, cover: 0.75}
      right: {leaf: 0.578947365, cover: 9.5}
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 0.273509622
      cover: 9.29550362
      left: {leaf: 0.408618003, cover: 8.454772}
      right: {leaf: -0.189439535, cover: 0.840732098}
  margins: [-0.564901471, 1.68071246, 1.08265495]
  predictions: [0.568416178, 5.36938, 2.95250797]
