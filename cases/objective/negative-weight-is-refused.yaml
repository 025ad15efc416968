title: A negative weight is refused
rules: [input.rejected]
params: {base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
  weights: [2, -1]
expect: rejected
