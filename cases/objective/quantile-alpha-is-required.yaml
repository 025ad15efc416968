title: Quantile error without quantile_alpha is refused
rules: [input.rejected]
params: {objective: reg:quantileerror, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
