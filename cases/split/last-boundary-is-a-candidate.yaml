title: The highest value can be split off alone
rules: [split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 0, 8]
probe: [[3], [4]]
# The boundaries gain 5.3, 16 and 48.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3.5, gain: 48, left: {leaf: 0}, right: {leaf: 8}}]
  margins: [0, 8]
