title: Ranking without groups refuses a weight for each row
rules: [input.rejected]
params: {objective: rank:pairwise, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
  weights: [1, 2]
expect: rejected
