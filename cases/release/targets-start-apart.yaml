title: Each target starts at its own mean
rules: [intercept.fitted, objective.several-outputs]
releases: ["3.1+"]
params: {tree_method: hist, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [[0, 8], [0, 2], [6, 2]]
probe: [[1]]
# The means are 2 and 4, and leave nothing to fit.
expect:
  source: derived
  base_score: [2, 4]
  trees: [{leaf: 0}, {leaf: 0}]
  margins: [[2, 4]]
