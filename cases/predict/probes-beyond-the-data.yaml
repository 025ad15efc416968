title: Values beyond the training range take the outer leaves
rules: [predict.unseen, predict.sum]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 5]
probe: [[-3e+38], [-999], [0], [3e+38]]
# Nothing is extrapolated, and no unseen value is taken as missing.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 8, left: {leaf: 1}, right: {leaf: 5}}]
  margins: [1, 1, 1, 5]
