title: A column sample keeps one feature, however small the fraction
rules: [sample.columns]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  colsample_bytree: 0.25
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [2, 2, 6, 6]
probe: [[1], [4]]
# ⌊0.25 · 1⌋ is 0, but the only feature stays.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, left: {leaf: 2}, right: {leaf: 6}}]
  margins: [2, 6]
