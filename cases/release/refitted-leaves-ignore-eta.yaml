title: A refitted leaf holds the whole median, without the learning rate
rules: [objective.absoluteerror, objective.leaf-refit, intercept.fitted]
releases: "1.7"
params:
  objective: reg:absoluteerror
  tree_method: hist
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# Absolute error alone fits its intercept: the median label.
expect:
  source: xgboost 1.7.6
  base_score: 5.5
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 4.5
      cover: 6
      left: {leaf: -4.5, cover: 3}
      right: {leaf: 6.5, cover: 3}
  margins: [1, 1, 12]
