title: Absolute error starts at the weighted median, and keeps its leaves
rules: [objective.absoluteerror, intercept.fitted]
releases: ["3.5+"]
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
  source: xgboost 3.5.0
  base_score: 7
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 91.9834747
      cover: 6.10625172
      left: {leaf: -1.55146241, cover: 2.52580833}
      right: {leaf: 1.85780382, cover: 3.58044338}
    - feature: 0
      threshold: 4
      missing: right
      gain: 38.7840424
      cover: 6.4478426
      left: {leaf: -0.987503469, cover: 2.73347449}
      right: {leaf: 1.17583489, cover: 3.71436834}
  margins: [4.4610343, 4.4610343, 10.033638]
