title: Gamma refuses a base_score of 0
rules: [input.rejected]
releases: ["3.1+"]
params: {objective: reg:gamma, tree_method: hist, base_score: 0}
rounds: 1
train:
  rows: [[1]]
  labels: [2]
  base_margin: [0]
expect: rejected
