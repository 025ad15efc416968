title: Two base scores are refused for one output
rules: [input.rejected]
releases: up to 3.0
params: {tree_method: hist, base_score: [0.5, 1]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
