title: Absolute error refuses several targets
rules: [input.rejected]
releases: "1.7"
params: {objective: reg:absoluteerror, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[1, 3], [2, 2], [6, 5]]
expect: rejected
