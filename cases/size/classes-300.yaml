title: Each of 300 classes has its own tree
rules: [objective.softprob, objective.several-outputs]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  objective: multi:softprob
  num_class: 300
rounds: 1
train: {rows: [[0], [0]], labels: [1, 299]}
probe: [[0]]
# Only the trees of classes 1 and 299 have a positive leaf. In 8 bits the last class would be 43.
