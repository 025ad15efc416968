title: Cox refuses two labels a row
rules: [input.rejected]
params: {objective: survival:cox, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [[1, 1], [0, 1]]
expect: rejected
