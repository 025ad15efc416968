title: A node that cannot be split does not stop its sibling
rules: [grow.complete]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 3}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 8, 12]
probe: [[1], [2], [3], [4]]
# The left child is pure. Gains: 10² and 4²/2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 100
      left: {leaf: 0}
      right: {feature: 0, threshold: 3.5, gain: 8, left: {leaf: 8}, right: {leaf: 12}}
  margins: [0, 0, 8, 12]
