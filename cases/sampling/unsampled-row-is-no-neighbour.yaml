title: Under exact the threshold lies midway between two sampled rows
rules: [sample.rows, split.zero-weight-rows]
releases: 2.1+
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  subsample: 0.5
  seed: 4
rounds: 1
train:
  rows: [[1], [2], [4], [8], [16], [32], [64], [128]]
  labels: [0, 0, 0, 0, 8, 8, 8, 8]
probe: [[8], [12], [16], [20], [32]]
# A row next to the step in the labels is left out, so the threshold is not 12.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 17
      missing: left
      gain: 42.6666718
      cover: 3
      left: {leaf: 0, cover: 1}
      right: {leaf: 8, cover: 2}
  margins: [0, 0, 0, 8, 8]
