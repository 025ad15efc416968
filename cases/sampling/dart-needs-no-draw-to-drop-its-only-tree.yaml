title: Dropping by weight among one tree draws no number
rules: [dart.dropout, sample.stream]
releases: ["3.4+"]
params:
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  one_drop: true
  sample_type: weighted
rounds: 6
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 1, 4, 8]
probe: [[1], [2], [3], [4]]
# A draw in the second round would change which trees the later rounds drop.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 30.25
      cover: 4
      left: {leaf: 0.25, cover: 2}
      right: {leaf: 3, cover: 2}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 30.25
      cover: 4
      left: {leaf: 0.25, cover: 2}
      right: {leaf: 3, cover: 2}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 19.5925903
      cover: 4
      left: {leaf: 0.444444448, cover: 3}
      right: {leaf: 3, cover: 1}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 11.7369661
      cover: 4
      left: {leaf: 0.0462962985, cover: 2}
      right: {leaf: 1.75925922, cover: 2}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 6.99288702
      cover: 4
      left: {leaf: 0.220164582, cover: 3}
      right: {leaf: 1.74691343, cover: 1}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 4.76305199
      cover: 4
      left: {leaf: -0.0240055025, cover: 2}
      right: {leaf: 1.06721544, cover: 2}
  margins: [0.606081426, 0.606081426, 4.10516739, 6.82670307]
