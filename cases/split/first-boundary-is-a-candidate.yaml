title: The lowest value can be split off alone
rules: [split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [8, 0, 0, 0]
probe: [[1], [2]]
# The boundaries gain 48, 16 and 5.3.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 48, left: {leaf: 8}, right: {leaf: 0}}]
  margins: [8, 0]
