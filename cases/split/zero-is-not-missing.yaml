title: The value 0 is not a missing value
rules: [split.distinct-values]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-2], [-1], [0], [1], [2]]
  labels: [0, 0, 9, 0, 3]
probe: [[-2], [-1], [0], [1], [2]]
# Taken as missing, 0 could be split off alone. As it is, the boundaries gain 7.2, 19.2, 2.7 and
# 0.45.
expect:
  source: derived
  trees: [{feature: 0, threshold: -0.5, gain: 19.2, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 0, 4, 4, 4]
