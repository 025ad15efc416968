title: A missing label is refused
rules: [input.rejected]
params: {base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, null]
expect: rejected
