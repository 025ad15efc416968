title: Each node learns its own direction
rules: [missing.learned, predict.missing]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 1], [0, 2], [0, null], [1, 1], [1, 2], [1, null]]
  labels: [0, 3, 0, 20, 26, 26]
probe: [[0, null], [1, null], [null, 2], [null, null]]
# Feature 1's missing row is like the low value on the left and like the high value on the right.
# Gains: 1.5·23², ⅔·3² and ⅔·6².
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      missing: left
      gain: 793.5
      left: {feature: 1, threshold: 1.5, missing: left, gain: 6, left: {leaf: 0}, right: {leaf: 3}}
      right:
        feature: 1
        threshold: 1.5
        missing: right
        gain: 24
        left: {leaf: 20}
        right: {leaf: 26}
  margins: [0, 26, 3, 0]
