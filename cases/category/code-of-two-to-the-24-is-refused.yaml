title: A category code of 2²⁴ is refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[0], [16777216]]
  labels: [0, 1]
  categorical: [0]
expect: rejected
