title: A logistic base_score above 1 is refused
rules: [input.rejected]
params: {objective: binary:logistic, base_score: 1.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
