title: Under hist the threshold is a value of the column, not a midpoint
rules: [split.cut-value, cuts.plain]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [4], [8]]
  labels: [0, 0, 4, 4]
probe: [[2], [3], [3.5], [4]]
# The cuts are 2, 4 and 8. The gain at 4 is 8²/2 − 8²/4. The midpoint would send 3 and 3.5 right.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 4
      gain: 16
      cover: 4
      left: {leaf: 0, cover: 2}
      right: {leaf: 4, cover: 2}
  margins: [0, 0, 0, 4]
