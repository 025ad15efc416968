title: scale_pos_weight does not act on gamma
rules: [objective.gamma, objective.scale-pos-weight]
releases: up to 2.0
params:
  objective: reg:gamma
  tree_method: hist
  base_score: 2
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 3
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 1, 5, 2, 9, 3]
probe: [[1, 1], [3, 6], [6, 2]]
# The second row has the label 1.
expect:
  source: xgboost 2.0.3
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.1682539
      cover: 10.25
      left: {leaf: -0.357142866, cover: 0.75}
      right: {leaf: 0.261904776, cover: 9.5}
  margins: [0.336004317, 0.955051959, 0.955051959]
  predictions: [1.39934504, 2.59880567, 2.59880567]
