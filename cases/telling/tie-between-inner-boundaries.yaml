title: "Of two inner boundaries with exactly the same gain, the higher wins"
rules: [split.tie-order]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6]]
  labels: [0, 0, 3, 3, 0, 0]
probe: [[1], [6]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 3
      cover: 6
      left: {leaf: 1.5, cover: 4}
      right: {leaf: 0, cover: 2}
  margins: [1.5, 0]
