title: A fitted probability of 0 is refused
rules: [input.rejected]
releases: 3.0 to 3.1
params: {objective: binary:logistic, tree_method: hist}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 0]
expect: rejected
