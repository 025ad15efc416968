title: Squared log error refuses an infinite label
rules: [input.rejected]
params: {objective: reg:squaredlogerror, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, "inf"]
expect: rejected
