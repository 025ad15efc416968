title: exact refuses max_depth=0
rules: [input.rejected]
params: {tree_method: exact, base_score: 0, max_depth: 0}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
expect: rejected
