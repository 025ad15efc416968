title: A hinge label other than 0 and 1 is refused
rules: [input.rejected]
releases: ["3.5+"]
params: {objective: binary:hinge, tree_method: hist, base_score: 0}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 0.75]
expect: rejected
