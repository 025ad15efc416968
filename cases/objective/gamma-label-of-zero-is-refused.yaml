title: Gamma refuses the label 0
rules: [input.rejected]
params: {objective: reg:gamma, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
