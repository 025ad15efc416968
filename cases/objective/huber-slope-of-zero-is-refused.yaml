title: A huber_slope of 0 is refused
rules: [input.rejected]
params: {objective: reg:pseudohubererror, base_score: 0.5, huber_slope: 0}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
