title: Softmax without num_class is refused
rules: [input.rejected]
params: {objective: multi:softmax, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
