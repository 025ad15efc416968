title: A forest's refitted leaves share eta
rules: [objective.leaf-refit, forest.parallel-trees]
releases: 3.2 to 3.3
params:
  objective: reg:absoluteerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_parallel_tree: 2
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [2, 6, 40]
probe: [[1]]
# Each tree takes half the median 6.
expect:
  source: derived
  trees: [{leaf: 3}, {leaf: 3}]
  margins: [6]
