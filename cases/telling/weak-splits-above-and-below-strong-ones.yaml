title: "Weak splits stay above strong ones, and go where nothing strong follows"
rules: [prune.bottom-up, prune.gamma]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 1
  gamma: 20
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 5
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [5, -4, 7, -3, 3, 5, -6, 1]
probe: [[1], [8]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 6.5
      missing: left
      gain: 32.6666679
      cover: 8
      left:
        feature: 0
        threshold: 4.5
        missing: left
        gain: 10.0833321
        cover: 6
        left:
          feature: 0
          threshold: 3.5
          missing: left
          gain: 24.0833321
          cover: 4
          left:
            feature: 0
            threshold: 2.5
            missing: left
            gain: 28.1666679
            cover: 3
            left:
              feature: 0
              threshold: 1.5
              missing: left
              gain: 40.5
              cover: 2
              left: {leaf: 5, cover: 1}
              right: {leaf: -4, cover: 1}
            right: {leaf: 7, cover: 1}
          right: {leaf: -3, cover: 1}
        right: {leaf: 4, cover: 2}
      right:
        feature: 0
        threshold: 7.5
        missing: left
        gain: 24.5
        cover: 2
        left: {leaf: -6, cover: 1}
        right: {leaf: 1, cover: 1}
  margins: [5, 1]
