title: exact refuses colsample_bynode
rules: [input.rejected]
releases: 2.1+
params: {tree_method: exact, base_score: 0, colsample_bynode: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
expect: rejected
