title: A limit that is never reached does not change the gain
rules: [split.l1-gain]
defect: l1-missing-from-clipped-gain
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  alpha: 2
  max_delta_step: 100
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [-4, -4, 4, 4]
probe: [[1], [2], [3], [4]]
# Each side scores (8 − 2)²/2. Up to 3.3 xgboost leaves alpha out of the score, and reports 60.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, gain: 36, left: {leaf: -3}, right: {leaf: 3}}]
  margins: [-3, -3, 3, 3]
