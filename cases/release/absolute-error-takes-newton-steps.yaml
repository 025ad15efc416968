title: Absolute error starts one step from the mean, and keeps its leaves
rules: [objective.absoluteerror, intercept.fitted]
releases: ["3.4"]
params:
  objective: reg:absoluteerror
  tree_method: hist
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The label 20 pulls the mean away from the median.
expect:
  source: xgboost 3.4.1
  base_score: 8.82394409
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 95.12146
      cover: 6.38181829
      left: {leaf: -2.14405179, cover: 2.23270559}
      right: {leaf: 1.31639791, cover: 4.1491127}
    - feature: 0
      threshold: 4
      missing: right
      gain: 38.7808571
      cover: 6.44310188
      left: {leaf: -1.38835287, cover: 2.40276647}
      right: {leaf: 0.797201097, cover: 4.04033566}
  margins: [5.29153967, 5.29153967, 10.9375429]
