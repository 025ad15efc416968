title: A shuffle brings a word into its range by division
rules: [sample.stream]
releases: ["2.1"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  colsample_bytree: 0.03
  seed: 5151
rounds: 1
train:
  rows:
    - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  labels: [0, 4]
probe:
  - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
# The columns are equal, so the split names the one that was kept. The two methods seldom differ,
# but do for this seed.
expect:
  source: xgboost 2.1.4
  trees:
    - feature: 43
      threshold: 1
      missing: right
      gain: 8
      cover: 2
      left: {leaf: 0, cover: 1}
      right: {leaf: 4, cover: 1}
  margins: [4]
