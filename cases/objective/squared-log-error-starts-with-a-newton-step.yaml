title: Squared log error starts one Newton step from 0, not at a mean
rules: [objective.squaredlogerror, intercept.fitted]
releases: up to 3.4
params:
  objective: reg:squaredlogerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 2, 0, 3, 1, 4]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The weighted mean label is about 2.3.
expect:
  source: xgboost 3.4.1
  base_score: 0.523024082
  trees:
    - feature: 1
      threshold: 4
      missing: right
      gain: 0.326719046
      cover: 6.50223303
      left: {leaf: 0.0146677941, cover: 1.09797597}
      right: {leaf: 0.618805468, cover: 5.4042573}
    - feature: 1
      threshold: 4
      missing: right
      gain: 0.229655206
      cover: 3.316504
      left: {leaf: 0.00720675522, cover: 1.06699514}
      right: {leaf: 0.548783123, cover: 2.24950886}
  margins: [0.544898629, 1.69061255, 0.544898629]
