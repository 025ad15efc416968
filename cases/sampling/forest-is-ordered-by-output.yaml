title: A round lists all parallel trees of one output before the next output
rules: [forest.parallel-trees, boost.rounds]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_parallel_tree: 2
rounds: 1
train:
  rows: [[1], [1]]
  labels: [[2, 8], [2, 8]]
probe: [[1]]
# Each of an output's two trees takes half its mean label.
expect:
  source: derived
  trees: [{leaf: 1}, {leaf: 1}, {leaf: 4}, {leaf: 4}]
  margins: [[2, 8]]
