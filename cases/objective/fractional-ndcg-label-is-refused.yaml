title: NDCG with exponential gain refuses a fractional label
rules: [input.rejected]
params: {objective: rank:ndcg, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1.5]
expect: rejected
