title: Seeding the column generator shifts the row samples of exact
rules: [sample.rows, sample.stream]
releases: 2.1 to 3.2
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
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 2946.53125
      cover: 1019
      left: {leaf: 1.72222221, cover: 27}
      right: {leaf: 7.01612902, cover: 992}
    - feature: 0
      threshold: 5
      missing: left
      gain: 791.507812
      cover: 366
      left: {leaf: 0.067460306, cover: 14}
      right: {leaf: 3.90102649, cover: 352}
    - feature: 0
      threshold: 9.5
      missing: left
      gain: 967.587891
      cover: 1010
      left: {leaf: 2.02029538, cover: 498}
      right: {leaf: 1.04142237, cover: 512}
  margins: [3.80997801, 7.6435442, 12.9374504, 11.9585781]
