title: Cox takes a label of 0 as censored
rules: [objective.cox]
params:
  objective: survival:cox
  tree_method: hist
  base_score: 1
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 1, 2, 4]
probe: [[1], [4]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.881534219
      cover: 1.16666663
      left: {leaf: 0.491803288, cover: 0.694444418}
      right: {leaf: -0.566037714, cover: 0.472222209}
  margins: [0.491803288, -0.566037714]
  predictions: [1.63526237, 0.56777066]
