title: Weights count in the search
rules: [objective.row-weights, split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 6, 10]
  weights: [1, 4, 8]
probe: [[1], [2], [3]]
# Unweighted, 1.5 gains 42.7 and 2.5 gains 32.7. With these weights they gain 104²/12 − 104²/13 =
# 69.3 and 24²/5 + 80²/8 − 104²/13 = 83.2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 83.2, left: {leaf: 4.8}, right: {leaf: 10}}]
  margins: [4.8, 4.8, 10]
