title: Seeding the column generator shifts the row samples of hist
rules: [sample.rows, sample.stream]
releases: up to 3.2
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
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
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 1994.72266
      cover: 111
      left: {leaf: 0.966666639, cover: 15}
      right: {leaf: 7.16666651, cover: 96}
    - feature: 0
      threshold: 10
      missing: right
      gain: 754.839844
      cover: 967
      left: {leaf: 3.80172181, cover: 455}
      right: {leaf: 2.91666675, cover: 512}
    - feature: 0
      threshold: 6
      missing: right
      gain: 1797.02344
      cover: 895
      left: {leaf: -2.22612977, cover: 31}
      right: {leaf: 1.64841473, cover: 864}
  margins: [2.5422585, 8.74225903, 12.6168032, 11.7317476]
