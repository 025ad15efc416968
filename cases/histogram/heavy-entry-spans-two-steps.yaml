title: An entry is heavy if it weighs more than two steps between ranks
rules: [cuts.approx]
releases: up to 3.2
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 8
rounds: 1
train:
  rows: [[10], [1], [1], [8], [6], [8], [3], [6], [10], [7]]
  labels: [1.0, 0.032, 0.032, 0.716, 0.465, 0.716, 0.164, 0.465, 1.0, 0.586]
  weights: [1, 15, 1, 1, 11, 1, 1, 1, 1, 4]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 6
      missing: right
      gain: 10.2485666
      cover: 9.25
      left: {leaf: -1.84094119, cover: 4.25}
      right:
        feature: 0
        threshold: 10
        missing: right
        gain: 1.66041636
        cover: 5
        left:
          feature: 0
          threshold: 7
          missing: right
          gain: 0.432087243
          cover: 4.5
          left: {leaf: -0.139999986, cover: 3}
          right: {leaf: 0.517333448, cover: 1.5}
        right: {leaf: 2, cover: 0.5}
