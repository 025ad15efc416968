title: The neighbours of a threshold are the node's rows, not the column's
rules: [split.midpoint, predict.unseen]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 1], [0, 7], [1, 2], [1, 4]]
  labels: [0, 2, 20, 24]
probe: [[0, 3.5], [0, 4], [1, 2.5], [1, 3]]
# Feature 1 holds 1 and 7 on the left and 2 and 4 on the right, so the midpoints are 4 and 3. At
# the root it gains at most 176.3.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 441
      left: {feature: 1, threshold: 4, gain: 2, left: {leaf: 0}, right: {leaf: 2}}
      right: {feature: 1, threshold: 3, gain: 8, left: {leaf: 20}, right: {leaf: 24}}
  margins: [0, 2, 20, 24]
