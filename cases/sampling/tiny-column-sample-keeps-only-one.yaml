title: A column sample that rounds down to 0 keeps one column, not two
rules: [sample.columns]
params:
  tree_method: exact
  base_score: 0
  eta: 0.25
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  colsample_bytree: 0.1
  seed: 1
rounds: 4
train:
  rows: [[1, 1], [2, 1], [3, 1], [4, 2]]
  labels: [0, 1, 8, 9]
# Feature 0 is the better one, so a tree splits on feature 1 only if it has no other.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 1.5
      missing: left
      gain: 27
      cover: 4
      left: {leaf: 0.75, cover: 3}
      right: {leaf: 2.25, cover: 1}
    - feature: 1
      threshold: 1.5
      missing: left
      gain: 15.1875
      cover: 4
      left: {leaf: 0.5625, cover: 3}
      right: {leaf: 1.6875, cover: 1}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 44.7226562
      cover: 4
      left: {leaf: -0.203125, cover: 2}
      right: {leaf: 1.46875, cover: 2}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 25.1564941
      cover: 4
      left: {leaf: -0.15234375, cover: 2}
      right: {leaf: 1.1015625, cover: 2}
