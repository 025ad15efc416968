title: sample_type=weighted drops heavy trees more often
rules: [dart.dropout, sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 0.3
  one_drop: true
  sample_type: weighted
  seed: 2
rounds: 6
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [3, -8, 14, 5, 27]
probe: [[1], [2], [3], [4], [5]]
# Both the draws for rate_drop and the one for one_drop follow the trees' weights.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.800018
      cover: 5
      left: {leaf: 3.5, cover: 4}
      right: {leaf: 27, cover: 1}
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.800018
      cover: 5
      left: {leaf: 3.5, cover: 4}
      right: {leaf: 27, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 232.408356
      cover: 5
      left: {leaf: -4.25, cover: 2}
      right: {leaf: 9.66666698, cover: 3}
    - feature: 0
      threshold: 5
      missing: right
      gain: 160.083679
      cover: 5
      left: {leaf: 1.27083313, cover: 4}
      right: {leaf: 15.416666, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 51.6250076
      cover: 5
      left: {leaf: -1.88541651, cover: 2}
      right: {leaf: 4.67361069, cover: 3}
    - feature: 0
      threshold: 3
      missing: right
      gain: 37.3618088
      cover: 5
      left: {leaf: -2.32291651, cover: 2}
      right: {leaf: 3.25694394, cover: 3}
  margins: [-1.80989575, -1.80989575, 9.578125, 9.578125, 25.4635429]
