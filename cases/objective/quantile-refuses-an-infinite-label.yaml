title: Quantile error refuses an infinite label
rules: [input.rejected]
params: {objective: reg:quantileerror, tree_method: hist, base_score: 0.5, quantile_alpha: [0.5]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, "inf"]
expect: rejected
