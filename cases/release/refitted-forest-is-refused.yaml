title: Absolute error refuses a forest
rules: [input.rejected]
releases: 2.0 to 3.1
params: {objective: reg:absoluteerror, tree_method: hist, base_score: 0, num_parallel_tree: 2}
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [2, 6, 40]
expect: rejected
