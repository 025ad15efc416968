title: reg:normal takes one label column
rules: [input.rejected]
releases: ["3.5+"]
params: {objective: reg:normal, tree_method: hist, base_score: 0}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [[1, 2], [3, 4]]
expect: rejected
