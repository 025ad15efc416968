title: A split is made even if its gain is beyond float32
rules: [split.best, grow.complete]
defect: gain-overflow
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1e+20]
probe: [[1], [2]]
# The gain is 5e39. xgboost drops the candidate, and predicts 5e19 for both rows.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, left: {leaf: 0}, right: {leaf: 1e+20}}]
  margins: [0, 1e+20]
