title: Poisson refuses a negative label
rules: [input.rejected]
params: {objective: count:poisson, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-0.5, 1]
expect: rejected
