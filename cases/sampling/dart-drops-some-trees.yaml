title: A round sees the trees that were not dropped, each times its weight
rules: [dart.dropout, dart.weights, sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 0.5
  seed: 1
rounds: 5
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [3, -8, 14, 5, 27]
probe: [[1], [2], [3], [4], [5]]
# Each earlier tree draws one number in each round.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.800018
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 232.408356
      cover: 5
      left: {leaf: -2.125, cover: 2}
      right: {leaf: 4.83333349, cover: 3}
    - feature: 0
      threshold: 3
      missing: right
      gain: 232.408356
      cover: 5
      left: {leaf: -2.125, cover: 2}
      right: {leaf: 4.83333349, cover: 3}
    - feature: 0
      threshold: 3
      missing: right
      gain: 232.408356
      cover: 5
      left: {leaf: -2.125, cover: 2}
      right: {leaf: 4.83333349, cover: 3}
    - feature: 0
      threshold: 5
      missing: right
      gain: 270.766235
      cover: 5
      left: {leaf: 0.756944299, cover: 4}
      right: {leaf: 9.95555496, cover: 1}
  margins: [-1.44537067, -1.44537067, 8.76018524, 8.76018524, 22.7259274]
