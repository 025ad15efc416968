title: A logistic base_score of 0 is refused
rules: [input.rejected]
releases: up to 3.1
params: {objective: binary:logistic, tree_method: hist, base_score: 0}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
expect: rejected
