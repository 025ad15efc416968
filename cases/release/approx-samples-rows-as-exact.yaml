title: approx draws each row from the main stream, as exact does
rules: [sample.rows, sample.stream]
releases: "1.7"
params:
  tree_method: approx
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  subsample: 0.6
  seed: 7
rounds: 3
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10]]
  labels: [3, 1, 4, 1, 5, 19, 12, 16, 15, 13]
  weights: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512]
probe: [[1], [5], [6], [10]]
# The weights are powers of two, so the bits of a cover name the rows that were kept.
expect:
  source: xgboost 1.7.6
  trees:
    - feature: 0
      threshold: 6
      missing: right
      gain: 1910.17188
      cover: 498
      left: {leaf: 2.15789485, cover: 18}
      right: {leaf: 7.55093575, cover: 480}
    - feature: 0
      threshold: 5
      missing: right
      gain: 766.982422
      cover: 366
      left: {leaf: -0.140350923, cover: 14}
      right: {leaf: 3.6233294, cover: 352}
    - feature: 0
      threshold: 6
      missing: right
      gain: 192.952148
      cover: 822
      left: {leaf: -0.143583745, cover: 22}
      right: {leaf: 1.35117853, cover: 800}
  margins: [1.87396026, 5.63764048, 12.5254431, 12.5254431]
