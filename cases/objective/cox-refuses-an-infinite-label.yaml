title: Cox refuses an infinite label
rules: [input.rejected]
params: {objective: survival:cox, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, "inf"]
expect: rejected
