title: An unknown objective is refused
rules: [input.rejected]
params: {objective: reg:cubederror, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
