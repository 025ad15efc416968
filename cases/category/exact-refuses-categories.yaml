title: exact refuses a categorical feature
rules: [input.rejected]
releases: 2.1+
params: {tree_method: exact, base_score: 0}
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1]]
  labels: [0, 4]
expect: rejected
