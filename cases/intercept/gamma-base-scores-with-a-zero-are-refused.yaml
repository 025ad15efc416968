title: One base score of 0 among several is refused for gamma
rules: [input.rejected]
releases: ["3.1+"]
params: {objective: reg:gamma, tree_method: hist, base_score: [1, 0]}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [[1, 2], [3, 4]]
expect: rejected
