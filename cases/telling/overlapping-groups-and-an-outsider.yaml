title: Neither a feature of an overlapping group nor one outside the groups may follow
rules: [interaction.groups]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 3
  interaction_constraints: [[0, 1], [1, 2]]
rounds: 1
train:
  rows:
    - [4, 4, 4, 0]
    - [1, 1, 0, 1]
    - [3, 0, 2, 4]
    - [0, 0, 0, 0]
    - [2, 2, 3, 3]
    - [1, 0, 4, 2]
    - [0, 4, 1, 1]
    - [1, 1, 2, 2]
    - [0, 4, 4, 2]
    - [1, 1, 1, 4]
    - [0, 2, 4, 4]
    - [1, 1, 2, 3]
    - [4, 1, 0, 1]
    - [2, 0, 3, 3]
  labels: [1, -2, 3, 0, -8, 1, -4, 1, 9, 0, -2, 1, -6, 8]
probe: [[4, 4, 4, 0], [2, 0, 3, 3]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 2
      threshold: 1.5
      missing: left
      gain: 50.2920685
      cover: 14
      left:
        feature: 1
        threshold: 0.5
        missing: left
        gain: 7.19999886
        cover: 5
        left: {leaf: 0, cover: 1}
        right:
          feature: 2
          threshold: 0.5
          missing: left
          gain: 4
          cover: 4
          left: {leaf: -4, cover: 2}
          right: {leaf: -2, cover: 2}
      right:
        feature: 1
        threshold: 3
        missing: left
        gain: 30.5079346
        cover: 9
        left:
          feature: 1
          threshold: 1.5
          missing: left
          gain: 86.9142838
          cover: 7
          left: {leaf: 2.79999995, cover: 5}
          right: {leaf: -5, cover: 2}
        right: {leaf: 5, cover: 2}
  margins: [5, 2.79999995]
