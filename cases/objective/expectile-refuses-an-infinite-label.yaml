title: Expectile error refuses an infinite label
rules: [input.rejected]
releases: ["3.3+"]
params: {objective: reg:expectileerror, tree_method: hist, base_score: 0.5, expectile_alpha: [0.5]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, "inf"]
expect: rejected
