title: Fewer weights than rows are refused
rules: [input.rejected]
params: {base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 1, 2]
  weights: [1, 1]
expect: rejected
