title: An infinite feature value is refused
rules: [input.rejected]
params: {base_score: 0.5}
rounds: 1
train:
  rows: [[1], ["inf"]]
  labels: [0, 1]
expect: rejected
