title: A negative code in the training rows is refused
rules: [input.rejected]
params: {tree_method: hist, base_score: 0}
rounds: 1
train:
  categorical: [0]
  rows: [[-1], [1]]
  labels: [0, 4]
expect: rejected
