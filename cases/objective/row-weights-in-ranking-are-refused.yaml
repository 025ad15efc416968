title: Ranking refuses a weight for each row
rules: [input.rejected]
params: {objective: rank:pairwise, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 1, 0, 1]
  weights: [1, 2, 1, 2]
  groups: [2, 2]
expect: rejected
