title: A censored row is at risk up to its time, and has no event
rules: [objective.cox, predict.link]
params:
  objective: survival:cox
  tree_method: exact
  base_score: 2
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [5, -7, 2, 9, -1, 3]
probe: [[1, 1], [3, 6], [6, 2]]
# Negative labels are censored. The rows are not in order of time.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 4.5
      missing: left
      gain: 2.32883406
      cover: 2.2166667
      left: {leaf: 0.754212379, cover: 1.07722223}
      right: {leaf: -0.732277334, cover: 1.13944447}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 0.608044803
      cover: 1.86753702
      left: {leaf: 0.589124262, cover: 0.205756843}
      right: {leaf: -0.266866475, cover: 1.66178012}
  margins: [2.03648376, -0.305996627, 2.03648376]
  predictions: [7.66361475, 0.736389101, 7.66361475]
