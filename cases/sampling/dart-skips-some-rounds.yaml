title: skip_drop spares a whole round, and the first round draws nothing
rules: [dart.dropout, sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 1
  skip_drop: 0.5
  seed: 5
rounds: 5
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [3, -8, 14, 5, 27]
probe: [[1], [2], [3], [4], [5]]
# A round drops either all earlier trees or none.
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
      threshold: 5
      missing: right
      gain: 441.800018
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 68.7053223
      cover: 5
      left: {leaf: -1.44999981, cover: 2}
      right: {leaf: 2.33333302, cover: 3}
    - feature: 0
      threshold: 5
      missing: right
      gain: 17.8604832
      cover: 5
      left: {leaf: -0.0624997616, cover: 4}
      right: {leaf: 2.29999924, cover: 1}
  margins: [-1.11249971, -1.11249971, 8.23749924, 8.23749924, 24.7000008]
