title: A logistic label above 1 is refused
rules: [input.rejected]
params: {objective: binary:logistic, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 2]
expect: rejected
