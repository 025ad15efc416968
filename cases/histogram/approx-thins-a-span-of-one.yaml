title: approx thins a summary whose inner entries weigh 1 in all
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
  rows: [[5], [3], [4], [1], [2], [6]]
  labels: [0.761, 0.354, 0.544, 0.068, 0.192, 1.0]
  weights: [1, 1, 1, 30, 1, 1]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 5.18602562
      cover: 8.75
      left:
        feature: 0
        threshold: 3
        missing: right
        gain: 0.30815506
        cover: 8
        left: {leaf: -1.71199989, cover: 7.75}
        right: {leaf: -0.583999991, cover: 0.25}
      right:
        feature: 0
        threshold: 6
        missing: right
        gain: 0.322016656
        cover: 0.75
        left: {leaf: 0.610000014, cover: 0.5}
        right: {leaf: 2, cover: 0.25}
