title: The fitted intercept uses the row weights
rules: [intercept.fitted, objective.row-weights]
releases: 2.0+
params: {tree_method: exact, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [2, 10]
  weights: [3, 1]
probe: [[1]]
# (3·2 + 10)/4 = 4, which leaves G = 0.
expect:
  source: derived
  base_score: 4
  trees: [{leaf: 0, cover: 4}]
  margins: [4]
