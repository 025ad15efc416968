title: Descending expectile alphas are refused
rules: [input.rejected]
releases: ["3.3+"]
params: {objective: reg:expectileerror, base_score: 0.5, expectile_alpha: [0.75, 0.25]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
