title: num_class with an objective that has no classes is refused
rules: [input.rejected]
params: {base_score: 0.5, num_class: 2}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
