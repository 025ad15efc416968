title: "Missing probe values meet splits of both directions, on either side of 0"
rules: [predict.missing, missing.default]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 3
rounds: 1
train:
  rows: [[-4, 1], [-2, 1], [2, 1], [4, 1], [null, 2], [1, 2]]
  labels: [1, 3, 8, 12, 40, 40]
probe: [[null, 1], [3, null], [null, null]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 1.5
      missing: left
      gain: 1541.33325
      cover: 6
      left:
        feature: 0
        threshold: 0
        missing: right
        gain: 64
        cover: 4
        left:
          feature: 0
          threshold: -3
          missing: right
          gain: 2
          cover: 2
          left: {leaf: 1, cover: 1}
          right: {leaf: 3, cover: 1}
        right:
          feature: 0
          threshold: 3
          missing: right
          gain: 8
          cover: 2
          left: {leaf: 8, cover: 1}
          right: {leaf: 12, cover: 1}
      right: {leaf: 40, cover: 2}
  margins: [12, 12, 12]
