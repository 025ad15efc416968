title: The last threshold of a scan comes from the node's rows
rules: [missing.alone-threshold]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 1], [0, 2], [0, null], [1, 1], [1, 60]]
  labels: [0, 0, 6, 40, 40]
probe: [[0, 2], [0, 10], [0, null]]
# On the left, feature 1 ends at 2 and not at the column's 60, so the threshold is 2 + (2 + 1e-6).
# Gains: 1.2·38² and ⅔·6².
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 1732.8
      left:
        feature: 1
        threshold: 4.000001
        missing: right
        gain: 24
        left: {leaf: 0}
        right: {leaf: 6}
      right: {leaf: 40}
  margins: [0, 6, 6]
