title: rate_drop is ignored without booster=dart
rules: [dart.dropout]
releases: up to 3.2
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  rate_drop: 1
rounds: 2
train:
  rows: [[1]]
  labels: [8]
probe: [[1]]
# Nothing is dropped, and the first tree leaves no residual.
expect:
  source: derived
  trees: [{leaf: 8}, {leaf: 0}]
  margins: [8]
