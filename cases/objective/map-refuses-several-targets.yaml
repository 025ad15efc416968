title: MAP refuses two labels a row
rules: [input.rejected]
params: {objective: rank:map, tree_method: hist, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [[1, 1], [0, 1]]
expect: rejected
