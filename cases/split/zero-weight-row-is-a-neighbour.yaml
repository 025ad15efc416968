title: A row of weight 0 still moves the threshold
rules: [split.zero-weight-rows, split.tie-order]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [5]]
  labels: [0, 100, 4]
  weights: [1, 0, 1]
probe: [[1], [3], [3.5]]
# Both 1.5 and 3.5 gain exactly 8, and the higher comes first. Without the middle row the threshold
# would be 3.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 0, 4]
