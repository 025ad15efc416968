title: skip_drop draws in the first round too
rules: [dart.dropout, sample.stream]
releases: up to 3.2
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
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.799988
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 232.40834
      cover: 5
      left: {leaf: -2.125, cover: 2}
      right: {leaf: 4.83333349, cover: 3}
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.799988
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.799988
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 75.1630859
      cover: 5
      left: {leaf: -1.67142868, cover: 2}
      right: {leaf: 2.28571391, cover: 3}
  margins: [-0.828571558, -0.828571558, 7.89999962, 7.89999962, 23.3428574]
