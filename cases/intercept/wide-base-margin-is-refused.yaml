title: Two base margins a row are refused for one output
rules: [input.rejected]
params: {tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
  base_margin: [[0, 1], [0, 1]]
expect: rejected
