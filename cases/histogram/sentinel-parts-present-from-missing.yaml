title: The sentinel parts the present values from the missing ones
rules: [split.cut-value, missing.alone]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [null], [null]]
  labels: [0, 0, 4, 4]
probe: [[2], [4], [4.5], [null]]
# The sentinel is 2 + (|2| + 0.00001). An unseen value beyond it follows the missing rows.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 4.00001, missing: right, gain: 16, left: {leaf: 0}, right: {leaf: 4}}
  margins: [0, 0, 4, 4]
