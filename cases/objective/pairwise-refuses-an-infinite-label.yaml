title: Pairwise ranking refuses an infinite label
rules: [input.rejected]
params: {objective: rank:pairwise, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, "inf"]
expect: rejected
