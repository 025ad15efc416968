title: "Of gains 2, 4.5, 8 and 12.5, gamma 8 keeps the last two"
rules: [prune.gamma]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  gamma: 8
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 4
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [0, 2, 20, 23, 60, 64, 90, 95]
probe: [[1], [8]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 8712
      cover: 8
      left:
        feature: 0
        threshold: 2.5
        missing: left
        gain: 420.25
        cover: 4
        left: {leaf: 1, cover: 2}
        right: {leaf: 21.5, cover: 2}
      right:
        feature: 0
        threshold: 6.5
        missing: left
        gain: 930.25
        cover: 4
        left:
          feature: 0
          threshold: 5.5
          missing: left
          gain: 8
          cover: 2
          left: {leaf: 60, cover: 1}
          right: {leaf: 64, cover: 1}
        right:
          feature: 0
          threshold: 7.5
          missing: left
          gain: 12.5
          cover: 2
          left: {leaf: 90, cover: 1}
          right: {leaf: 95, cover: 1}
  margins: [1, 95]
