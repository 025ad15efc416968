title: Class shares are not fitted to weights that add up to less than 1e-6
rules: [input.rejected]
releases: ["3.1+"]
params: {objective: multi:softprob, tree_method: hist, num_class: 2}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
  weights: [2e-07, 2e-07]
expect: rejected
