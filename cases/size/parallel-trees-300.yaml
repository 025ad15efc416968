title: A round has 300 parallel trees
rules: [forest.parallel-trees]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_parallel_tree: 300
rounds: 1
train: {rows: [[0]], labels: [300]}
probe: [[0]]
# Each tree adds a 300th of the label.
