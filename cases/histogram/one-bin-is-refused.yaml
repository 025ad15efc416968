title: A max_bin of 1 is refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0, max_bin: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
expect: rejected
