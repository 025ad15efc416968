title: A seed below −2⁶³ is refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0.5, seed: -9223372036854775809}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
