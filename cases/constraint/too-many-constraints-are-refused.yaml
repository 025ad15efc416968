title: More monotone constraints than features are refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0, monotone_constraints: [1, 1]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
expect: rejected
