title: Each alpha has its own intercept
rules: [objective.quantileerror, intercept.fitted, objective.leaf-refit, objective.several-outputs]
releases: 3.1 to 3.3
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
  source: xgboost 3.3.0
  base_score: [14, 0]
  trees:
    - feature: 0
      threshold: 6
      missing: right
      gain: 0.505952358
      cover: 6
      left: {leaf: -4.5, cover: 5}
      right: {leaf: 6, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 0.247619048
      cover: 6
      left: {leaf: -3, cover: 2}
      right: {leaf: 4.75, cover: 4}
  margins: [[9.5, -3], [9.5, 4.75], [20, 4.75]]
