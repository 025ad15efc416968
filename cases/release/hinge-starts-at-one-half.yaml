title: Hinge starts at 0.5, whatever the labels
rules: [objective.hinge, intercept.fitted]
releases: up to 2.0
params:
  objective: binary:hinge
  tree_method: hist
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 0, 0, 1, 1]
probe: [[1, 1], [3, 6], [6, 2]]
expect:
  source: xgboost 2.0.3
  base_score: 0.5
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 3.96190476
      cover: 6
      left: {leaf: -0.400000006, cover: 4}
      right: {leaf: 0.333333343, cover: 2}
  margins: [0.099999994, 0.099999994, 0.833333373]
  predictions: [1, 1, 1]
