title: A split is made even if the square of a weight is beyond float32
rules: [split.best, grow.complete]
releases: ["3.4+"]
defect: gain-overflow
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 1e+20, 5]
  weights: [1e-10, 1e-10, 0]
probe: [[1], [2]]
# The scores are near 1e30, but w² is 1e40. The third row has no weight, and no hessian to divide
# by.
expect:
  source: derived
  margins: [0, 1e+20]
