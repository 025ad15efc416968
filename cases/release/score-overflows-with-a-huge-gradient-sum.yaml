title: A score within float32 must be found although G² is beyond it
rules: [split.best]
releases: up to 3.3
defect: gain-overflow
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1000000000000000]
  weights: [100000, 100000]
probe: [[1], [2]]
# On the right G = −1e20 and H = 1e5. Its score is 1e35, but xgboost forms G² first and drops the
# split.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, left: {leaf: 0}, right: {leaf: 1000000000000000}}]
  margins: [0, 1000000000000000]
