title: Of the cuts in a gap between a node's values, the downward scan takes the highest
rules: [split.cut-value, missing.learned]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 1], [0, null], [0, 4], [1, 2], [1, 3]]
  labels: [0, 0, 3, 12, 12]
probe: [[0, 2], [0, 3.5], [0, 4], [0, null]]
# In the left child the missing row belongs with the value 1, so the downward scan wins. It meets
# the cut 4 before 3 and 2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      left: {feature: 1, threshold: 4, missing: left, gain: 6, left: {leaf: 0}, right: {leaf: 3}}
      right: {leaf: 12}
  margins: [0, 0, 3, 0]
