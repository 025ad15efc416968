title: A tree is grown on its sampled rows, at their own weights
rules: [sample.rows, sample.stream]
releases: 2.1+
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  subsample: 0.5
  seed: 1
rounds: 1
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
      gain: 1438.67773
      cover: 116
      left: {leaf: 4.57142878, cover: 20}
      right: {leaf: 14.1855669, cover: 96}
  margins: [4.57142878, 4.57142878, 14.1855669, 14.1855669]
