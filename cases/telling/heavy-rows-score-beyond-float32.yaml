title: A split is made even if heavy rows take its gain beyond float32
rules: [split.best, grow.complete]
defect: gain-overflow
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1e+18]
  weights: [10000, 10000]
probe: [[1], [2]]
# The gain is 5e39, though w² is only 1e36.
expect:
  source: derived
  margins: [0, 1e+18]
