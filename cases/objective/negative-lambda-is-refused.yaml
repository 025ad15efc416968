title: A negative lambda is refused
rules: [input.rejected]
params: {base_score: 0.5, lambda: -1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
