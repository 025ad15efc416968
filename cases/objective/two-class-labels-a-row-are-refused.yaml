title: Softprob refuses two labels for a row
rules: [input.rejected]
params: {objective: multi:softprob, base_score: 0.5, num_class: 2}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [[0, 1], [1, 0]]
expect: rejected
