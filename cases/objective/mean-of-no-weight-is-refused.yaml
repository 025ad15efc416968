title: A fitted mean is refused when every weight is 0
rules: [input.rejected]
releases: ["3.0+"]
params: {}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
  weights: [0, 0]
expect: rejected
