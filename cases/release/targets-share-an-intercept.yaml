title: All targets start at the average of their means
rules: [intercept.fitted, objective.several-outputs]
releases: 2.0 to 3.0
params: {tree_method: hist, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [[0, 8], [0, 2], [6, 2]]
probe: [[1]]
# The means are 2 and 4. Both outputs start at 3, and the trees make up the rest.
expect:
  source: derived
  base_score: 3
  trees: [{leaf: -1}, {leaf: 1}]
  margins: [[2, 4]]
