title: AFT fits no intercept, and starts at the time 0.5
rules: [objective.aft, intercept.fitted]
params:
  objective: survival:aft
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [[2, 2], [0, 3], [4, "inf"], [1, 5], [7, 7], [3, 6]]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The noise is the default: normal, of scale 1.
expect:
  source: xgboost 3.4.1
  base_score: 0.5
  trees:
    - feature: 1
      threshold: 6
      missing: right
      gain: 1.31712532
      cover: 6.73173237
      left: {leaf: 1.61762381, cover: 6.41985607}
      right: {leaf: -0.12679562, cover: 0.311876029}
    - feature: 1
      threshold: 3
      missing: right
      gain: 0.678478956
      cover: 6.4697423
      left: {leaf: 0.667931378, cover: 1.36261773}
      right: {leaf: 0.0164621845, cover: 5.10712481}
  margins: [1.59240794, -0.803480625, 1.59240794]
  predictions: [4.91557121, 0.447767735, 4.91557121]
