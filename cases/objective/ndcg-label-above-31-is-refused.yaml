title: With exponential gain, NDCG refuses the label 32
rules: [input.rejected]
params: {objective: rank:ndcg, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 32]
  groups: [2]
expect: rejected
