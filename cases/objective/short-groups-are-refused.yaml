title: Group sizes that do not add up to the rows are refused
rules: [input.rejected]
params: {objective: rank:pairwise, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 1, 0]
  groups: [2]
expect: rejected
