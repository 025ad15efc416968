title: logitraw takes base_score as a margin, and predicts margins
rules: [objective.logitraw, predict.link]
params:
  objective: binary:logitraw
  tree_method: exact
  base_score: -1.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 1, 0, 1, 0.75]
probe: [[1, 1], [3, 6], [6, 2]]
# Its gradients are logistic all the same.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 5.90163755
      cover: 0.894878805
      left: {leaf: 5.4816885, cover: 0.298292935}
      right: {leaf: 0.03402346, cover: 0.59658587}
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 2.63518929
      cover: 0.645466626
      left: {leaf: -1.06682622, cover: 0.493088543}
      right: {leaf: 3.69111538, cover: 0.152378067}
  margins: [2.91486216, -2.53280282, 7.67280388]
