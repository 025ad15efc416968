title: Of two codes the first is listed, with missing values on the left
rules: [category.side, category.one-hot, split.tie-order]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1]]
  labels: [6, 2]
probe: [[0], [1], [2], [null]]
# All four candidates gain 8, exactly. The first has code 0 on the right and missing values on the
# left.
expect:
  source: derived
  trees: [{feature: 0, categories: [0], missing: left, gain: 8, left: {leaf: 2}, right: {leaf: 6}}]
  margins: [6, 2, 2, 2]
