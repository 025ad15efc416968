title: A base_score of −1 is refused for reg:squaredlog1perror
rules: [input.rejected]
releases: ["3.5+"]
params: {objective: reg:squaredlog1perror, tree_method: hist, base_score: -1}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
expect: rejected
