title: A missing value anywhere in the column makes the default right
rules: [missing.default, predict.missing]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 1], [0, 2], [1, null], [1, 1], [1, 2]]
  labels: [0, 4, 20, 20, 20]
probe: [[0, null], [null, 1]]
# No row on the left lacks feature 1, so both scans gain exactly 8 there. The column has a missing
# value elsewhere, so the upward scan is made, and comes first.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      missing: left
      gain: 388.8
      left: {feature: 1, threshold: 1.5, missing: right, gain: 8, left: {leaf: 0}, right: {leaf: 4}}
      right: {leaf: 20}
  margins: [4, 0]
