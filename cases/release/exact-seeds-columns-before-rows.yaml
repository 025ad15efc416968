title: exact seeds its column generator before it samples rows
rules: [sample.rows, sample.stream]
releases: up to 2.0
params:
  tree_method: exact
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
  source: xgboost 2.0.3
  trees:
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 1910.17188
      cover: 498
      left: {leaf: 2.15789485, cover: 18}
      right: {leaf: 7.55093575, cover: 480}
    - feature: 0
      threshold: 9
      missing: left
      gain: 1381.29688
      cover: 675
      left: {leaf: 4.40968466, cover: 163}
      right: {leaf: 2.71922112, cover: 512}
    - feature: 0
      threshold: 6.5
      missing: left
      gain: 1134.97656
      cover: 923
      left: {leaf: -1.50579715, cover: 27}
      right: {leaf: 1.7422297, cover: 896}
  margins: [5.06178188, 5.06178188, 10.4548235, 12.0123863]
