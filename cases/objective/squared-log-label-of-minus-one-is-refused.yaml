title: Squared log error refuses the label −1
rules: [input.rejected]
params: {objective: reg:squaredlogerror, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-1, 1]
expect: rejected
