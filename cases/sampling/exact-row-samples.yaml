title: Each exact tree draws its own rows, and all rows' margins move
rules: [sample.rows, sample.stream]
releases: ["3.3+"]
params:
  tree_method: exact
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
      threshold: 5.5
      missing: left
      gain: 2946.54688
      cover: 1019
      left: {leaf: 1.72222221, cover: 27}
      right: {leaf: 7.01612902, cover: 992}
    - feature: 0
      threshold: 8
      missing: left
      gain: 605.041016
      cover: 326
      left: {leaf: 2.33310294, cover: 70}
      right: {leaf: 3.99193549, cover: 256}
    - feature: 0
      threshold: 9.5
      missing: left
      gain: 1454.44238
      cover: 997
      left: {leaf: 2.20422721, cover: 485}
      right: {leaf: 0.995967865, cover: 512}
  margins: [6.259552, 6.259552, 11.5534592, 12.0040321]
