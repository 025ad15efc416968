title: logitraw starts at the log-odds of the mean label
rules: [objective.logitraw, intercept.fitted]
releases: ["3.5+"]
params:
  objective: binary:logitraw
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 1, 0, 1, 0.75]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The weighted mean is 2.625/9.
expect:
  source: xgboost 3.5.0
  base_score: -0.887303233
  trees:
    - feature: 1
      threshold: 5
      missing: right
      gain: 2.21056318
      cover: 1.859375
      left: {leaf: 0.79847914, cover: 0.826388896}
      right: {leaf: -0.717335582, cover: 1.03298616}
    - feature: 0
      threshold: 5
      missing: right
      gain: 1.06339943
      cover: 1.69469774
      left: {leaf: -0.508653045, cover: 1.07092893}
      right: {leaf: 0.573036373, cover: 0.623768806}
  margins: [-0.597477138, -2.11329174, 0.484212279]
