title: Siblings with exactly twice min_child_weight draw columns
rules: [sample.stream]
releases: 3.3+
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 1.5
  max_depth: 2
  colsample_bynode: 0.4
  seed: 2
rounds: 2
train:
  rows: [[1, 0, 0], [0, 0, 1], [1, 0, 1], [1, 1, 0], [0, 1, 0], [1, 1, 1]]
  labels: [21, 8, 5, 24, 34, 28]
probe: [[0, 0, 0], [1, 1, 1]]
# The children of the first root have H = 3. Each draws a sample, although neither can be split.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 2
      threshold: 1
      missing: right
      gain: 240.666672
      cover: 6
      left: {leaf: 13.166667, cover: 3}
      right: {leaf: 6.83333349, cover: 3}
    - feature: 2
      threshold: 1
      missing: right
      gain: 60.1666603
      cover: 6
      left: {leaf: 6.58333302, cover: 3}
      right: {leaf: 3.41666651, cover: 3}
  margins: [19.75, 10.25]
