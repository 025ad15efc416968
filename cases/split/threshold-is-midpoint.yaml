title: A value equal to the threshold goes right
rules: [split.midpoint, predict.strictly-less]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 4, 4]
probe: [[2], [2.5]]
# The neighbours are 2 and 3. Gain: 0 + 8²/2 − 8²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
