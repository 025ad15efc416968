title: All alphas start at the average of their quantiles
rules: [objective.quantileerror, intercept.fitted, objective.leaf-refit, objective.several-outputs]
releases: 2.0 to 3.0
params:
  objective: reg:quantileerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: [0.75, 0.25]
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [1, -3, 4, 12, 7, 20]
probe: [[1], [3], [6]]
# The quantiles are 14 and 0. Alphas may descend, and the predictions keep their order.
expect:
  source: xgboost 3.0.5
  base_score: 6.99999905
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 1.08482146
      cover: 6
      left: {leaf: -2.99999905, cover: 3}
      right: {leaf: 13.000001, cover: 3}
    - feature: 0
      threshold: 4
      missing: right
      gain: 1.08482146
      cover: 6
      left: {leaf: -9.99999905, cover: 3}
      right: {leaf: 9.53674316e-07, cover: 3}
  margins: [[4, -3], [4, -3], [20, 7]]
