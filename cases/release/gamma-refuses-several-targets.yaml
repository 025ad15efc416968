title: Gamma refuses several targets
rules: [input.rejected]
releases: up to 2.0
params: {objective: reg:gamma, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[1, 3], [2, 2], [6, 5]]
expect: rejected
