title: A light left child rules out one candidate, not the node
rules: [split.min-child-weight]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 2, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [8, 0, 0, 0]
probe: [[1], [2], [3], [4]]
# The boundary 1.5 would gain 48 but leaves H = 1. At 2.5 both sides have exactly min_child_weight,
# which is enough.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 16, left: {leaf: 4}, right: {leaf: 0}}]
  margins: [4, 4, 0, 0]
