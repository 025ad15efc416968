title: A logistic base_score of 1 is refused
rules: [input.rejected]
releases: up to 3.1
params: {objective: binary:logistic, tree_method: hist, base_score: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
