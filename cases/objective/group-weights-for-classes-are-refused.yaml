title: Softprob refuses a weight for each group
rules: [input.rejected]
params: {objective: multi:softprob, tree_method: hist, base_score: 0.5, num_class: 2}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 1, 0, 1]
  groups: [2, 2]
  weights: [1, 2]
expect: rejected
