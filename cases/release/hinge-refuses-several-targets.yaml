title: Hinge refuses several targets
rules: [input.rejected]
releases: up to 2.0
params: {objective: binary:hinge, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[0, 1], [0, 0], [1, 0]]
expect: rejected
