title: A heavy value at the end of a column leaves fewer cuts than max_bin asks for
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 6
rounds: 1
train:
  rows: [[2], [7], [2], [5], [6], [4], [2], [3], [4], [5], [5], [5], [4], [3], [5], [8]]
  labels: [10, 21, 10, 19, 19, 14, 10, 11, 14, 19, 19, 19, 14, 11, 19, 25]
  weights: [0.7, 0.3, 0.1, 0.3, 0.7, 0.1, 0.1, 0.3, 0.1, 0.1, 0.1, 0.1, 0.3, 0.3, 0.1, 30]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 8
      missing: right
      gain: 329.376953
      cover: 33.7000008
      left: {leaf: 15, cover: 3.70000005}
      right: {leaf: 25, cover: 30}
