title: A base score of 0 is a value, not a request for the default
rules: [intercept.given]
params: {tree_method: exact, base_score: 0, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [6, 10]
probe: [[1]]
# From 0, the leaf is half the mean of 8. From a fitted intercept it would be 0, and from 0.5 it
# would be 3.75.
expect:
  source: derived
  trees: [{leaf: 4}]
  margins: [4]
