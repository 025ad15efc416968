title: Poisson refuses several targets
rules: [input.rejected]
releases: up to 3.1
params: {objective: count:poisson, tree_method: hist, base_score: 2}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[0, 3], [1, 2], [4, 2]]
expect: rejected
