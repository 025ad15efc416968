title: A max_depth of 2³¹ is refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0.5, max_depth: 2147483648}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
