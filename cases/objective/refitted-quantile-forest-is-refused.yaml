title: Quantile error refuses a forest while it refits leaves
rules: [input.rejected]
releases: 2.0 to 3.1
params:
  objective: reg:quantileerror
  tree_method: hist
  base_score: 0.5
  quantile_alpha: [0.5]
  num_parallel_tree: 2
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
