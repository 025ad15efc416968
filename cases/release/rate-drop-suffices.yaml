title: rate_drop acts without booster=dart
rules: [dart.dropout]
releases: ["3.3+"]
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
# The first tree is dropped, so the second is the same. Both then weigh 1/2.
expect:
  source: derived
  trees: [{leaf: 8}, {leaf: 8}]
  margins: [8]
