title: normalize_type=forest divides dropped and new trees by 1 + eta
rules: [dart.weights]
params:
  tree_method: hist
  base_score: 0
  eta: 0.25
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 1
  normalize_type: forest
rounds: 3
train:
  rows: [[1], [2]]
  labels: [500, 1000]
probe: [[1], [2]]
# Every tree has the leaves 125 and 250. The weights end as 0.8², 0.8² and 0.8, which add up to
# 2.08.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 2, left: {leaf: 125}, right: {leaf: 250}}
    - {feature: 0, threshold: 2, left: {leaf: 125}, right: {leaf: 250}}
    - {feature: 0, threshold: 2, left: {leaf: 125}, right: {leaf: 250}}
  margins: [260, 520]
