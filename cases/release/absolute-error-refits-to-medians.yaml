title: Absolute error starts at the median, and refits each leaf to one
rules: [objective.absoluteerror, intercept.fitted]
releases: 2.0 to 3.3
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
  source: xgboost 3.3.0
  base_score: 7
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 5.737607
      cover: 9
      left: {leaf: -1.5, cover: 3.5}
      right: {leaf: 2.5, cover: 5.5}
    - feature: 0
      threshold: 4
      missing: right
      gain: 4.60683775
      cover: 9
      left: {leaf: -0.75, cover: 3.5}
      right: {leaf: 1.25, cover: 5.5}
  margins: [4.75, 4.75, 10.75]
