title: A label equal to num_class is refused
rules: [input.rejected]
params: {objective: multi:softprob, base_score: 0.5, num_class: 2}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 2]
expect: rejected
