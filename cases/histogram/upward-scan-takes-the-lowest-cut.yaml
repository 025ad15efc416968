title: Of the cuts in a gap between a node's values, the upward scan takes the lowest
rules: [split.cut-value]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 1], [0, 4], [1, 2], [1, 3]]
  labels: [0, 2, 10, 10]
probe: [[0, 1.5], [0, 2], [0, 3]]
# The left child holds the values 1 and 4. The column's cuts 2, 3 and 4 all part them; 2 comes
# first.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      gain: 81
      left: {feature: 1, threshold: 2, missing: right, gain: 2, left: {leaf: 0}, right: {leaf: 2}}
      right: {leaf: 10}
  margins: [0, 2, 2]
