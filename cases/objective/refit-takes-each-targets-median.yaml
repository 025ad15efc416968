title: Each target refits its leaves to its own residuals
rules: [objective.leaf-refit, objective.several-outputs]
releases: 2.0 to 3.3
params:
  objective: reg:absoluteerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [[-1, 7], [-3, -2], [4, -5], [9, -11]]
expect:
  source: xgboost 3.3.0
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 4
      cover: 4
      left: {leaf: -2, cover: 2}
      right: {leaf: 6.5, cover: 2}
    - feature: 0
      threshold: 2
      missing: right
      gain: 3
      cover: 4
      left: {leaf: 7, cover: 1}
      right: {leaf: -5, cover: 3}
