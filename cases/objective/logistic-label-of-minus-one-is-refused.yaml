title: The labels −1 and 1 are refused, not read as 0 and 1
rules: [input.rejected]
params: {objective: binary:logitraw, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-1, 1]
expect: rejected
