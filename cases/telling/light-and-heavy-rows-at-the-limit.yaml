title: "min_child_weight among rows that weigh less, as much and more"
rules: [split.min-child-weight]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  min_child_weight: 2
  max_depth: 3
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [-40, -9, -8, 1, 9, 2, -7, 60]
  weights: [0.5, 0.5, 1, 3, 2, 1, 1, 0.5]
probe: [[1], [8]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 583.667358
      cover: 9.5
      left: {leaf: -10.833333, cover: 2}
      right:
        feature: 0
        threshold: 4.5
        missing: left
        gain: 89.4906616
        cover: 7.5
        left: {leaf: 0.75, cover: 3}
        right: {leaf: 7.81818199, cover: 4.5}
  margins: [-10.833333, 7.81818199]
