title: With all trees dropped, each round fits the labels again
rules: [dart.dropout, dart.weights]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 1
rounds: 3
train:
  rows: [[1], [2]]
  labels: [6, 12]
probe: [[1], [2]]
# Every tree has the leaves 6 and 12. The second round leaves the weights ½, ½. The third multiplies
# them by 2/3 and adds 1/3.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 2, left: {leaf: 6}, right: {leaf: 12}}
    - {feature: 0, threshold: 2, left: {leaf: 6}, right: {leaf: 12}}
    - {feature: 0, threshold: 2, left: {leaf: 6}, right: {leaf: 12}}
  margins: [6, 12]
