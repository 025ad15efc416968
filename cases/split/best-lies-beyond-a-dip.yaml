title: The scan does not stop when the gain falls
rules: [split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [-6, 2, 2, -2, -2, -2, 4, 4]
probe: [[1], [6], [7]]
# The labels add up to 0. With c the sum of the first k, a boundary gains 8c²/(k(8 − k)): 41.1,
# 10.7, 2.1, 8, 19.2, 42.7, 18.3.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 6.5, gain: 42.6666667, left: {leaf: -1.33333333}, right: {leaf: 4}}
  margins: [-1.33333333, -1.33333333, 4]
