title: A subsample above 1 is refused
rules: [input.rejected]
params: {base_score: 0, subsample: 1.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
expect: rejected
