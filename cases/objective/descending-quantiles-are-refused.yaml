title: Descending quantile alphas are refused
rules: [input.rejected]
releases: ["3.4+"]
params: {objective: reg:quantileerror, base_score: 0.5, quantile_alpha: [0.75, 0.25]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
