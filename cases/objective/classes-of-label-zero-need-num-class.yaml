title: num_class is needed even where every label is 0
rules: [input.rejected]
params:
  objective: multi:softprob
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 0]
# The default of num_class is 0, not 1.
expect: rejected
