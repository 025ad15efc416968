title: rank:map refuses a label other than 0 and 1
rules: [input.rejected]
params: {objective: rank:map, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 2]
  groups: [2]
expect: rejected
