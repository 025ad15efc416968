title: Fewer base margins than rows are refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 1, 2]
  base_margin: [0, 1]
expect: rejected
