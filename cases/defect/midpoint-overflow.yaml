title: The midpoint of two huge values is finite
rules: [split.midpoint]
defect: midpoint-overflow
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[2e+38], [3e+38]]
  labels: [0, 10]
probe: [[2e+38], [3e+38]]
# Their sum overflows float32. xgboost's threshold is infinite, and both rows go left.
expect:
  source: derived
  trees: [{feature: 0, gain: 50, left: {leaf: 0, cover: 1}, right: {leaf: 10, cover: 1}}]
  margins: [0, 10]
