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
  labels: [20, 8, 8, 24, 24, 28]
probe: [[0, 0, 0], [1, 1, 1]]
# Both children of the first root are searched, so the second root gets the fourth sample.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 2
      threshold: 1
      missing: right
      gain: 96
      cover: 6
      left: {leaf: 11.333333, cover: 3}
      right: {leaf: 7.33333349, cover: 3}
    - feature: 2
      threshold: 1
      missing: right
      gain: 24
      cover: 6
      left: {leaf: 5.66666698, cover: 3}
      right: {leaf: 3.66666651, cover: 3}
  margins: [17, 11]
