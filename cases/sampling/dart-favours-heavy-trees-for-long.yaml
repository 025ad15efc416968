title: Under sample_type=weighted both kinds of draw favour the heavy trees
rules: [dart.dropout, dart.weights, sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 0.15
  one_drop: true
  skip_drop: 0.2
  sample_type: weighted
  seed: 2
rounds: 12
train:
  rows: [[1]]
  labels: [64]
probe: [[1]]
# After twelve rounds the weights are far apart. A round that drops nothing still sees them.
expect:
  source: xgboost 3.4.1
  trees:
    - {leaf: 32, cover: 1}
    - {leaf: 16, cover: 1}
    - {leaf: 24, cover: 1}
    - {leaf: 10, cover: 1}
    - {leaf: 10, cover: 1}
    - {leaf: 13, cover: 1}
    - {leaf: 11.75, cover: 1}
    - {leaf: 8.3125, cover: 1}
    - {leaf: 8.984375, cover: 1}
    - {leaf: 7.73828125, cover: 1}
    - {leaf: 6.54980469, cover: 1}
    - {leaf: 5.86743164, cover: 1}
  margins: [57.2769775]
