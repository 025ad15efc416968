title: A fractional class label is refused
rules: [input.rejected]
releases: ["3.1+"]
params: {objective: multi:softprob, tree_method: hist, base_score: 0, num_class: 2}
rounds: 1
train:
  rows: [[1]]
  labels: [0.5]
expect: rejected
