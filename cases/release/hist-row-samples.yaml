title: Each hist tree draws its own rows, and all rows' margins move
rules: [sample.rows, sample.stream]
releases: ["3.3+"]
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
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 6
      missing: right
      gain: 1959.80859
      cover: 275
      left: {leaf: 2.23684216, cover: 19}
      right: {leaf: 7.5, cover: 256}
    - feature: 0
      threshold: 5
      missing: right
      gain: 660.771973
      cover: 111
      left: {leaf: -0.151754409, cover: 15}
      right: {leaf: 3.41666675, cover: 96}
    - feature: 0
      threshold: 10
      missing: right
      gain: 789.764648
      cover: 967
      left: {leaf: 1.94696438, cover: 455}
      right: {leaf: 1.04166651, cover: 512}
  margins: [4.03205204, 7.6004734, 12.8636312, 11.958334]
