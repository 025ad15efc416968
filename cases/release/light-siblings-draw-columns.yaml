title: Siblings too light to be split draw columns all the same
rules: [sample.stream]
releases: 3.3 to 3.4
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 2
  max_depth: 2
  colsample_bynode: 0.4
  seed: 2
rounds: 2
train:
  rows: [[1, 0, 0], [0, 0, 1], [1, 0, 1], [1, 1, 0], [0, 1, 0], [1, 1, 1]]
  labels: [21, 8, 5, 24, 34, 28]
probe: [[0, 0, 0], [1, 1, 1]]
# Both children of the first root are searched, so the second root gets the fourth sample.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 2
      threshold: 1
      missing: right
      gain: 240.666748
      cover: 6
      left: {leaf: 13.166667, cover: 3}
      right: {leaf: 6.83333349, cover: 3}
    - feature: 2
      threshold: 1
      missing: right
      gain: 60.166626
      cover: 6
      left: {leaf: 6.58333302, cover: 3}
      right: {leaf: 3.41666651, cover: 3}
  margins: [19.75, 10.25]
