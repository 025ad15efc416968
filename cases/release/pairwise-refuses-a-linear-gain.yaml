title: rank:pairwise refuses ndcg_exp_gain=false
rules: [input.rejected]
releases: "2.0"
params: {objective: rank:pairwise, tree_method: hist, base_score: 0, ndcg_exp_gain: false}
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 3, 0, 2, 1]
  groups: [4, 2]
expect: rejected
