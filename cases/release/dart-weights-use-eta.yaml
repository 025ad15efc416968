title: DART's weights use eta, however many trees a round has
rules: [dart.weights]
releases: ["3.4+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  rate_drop: 1
  num_parallel_tree: 2
rounds: 2
train:
  rows: [[1]]
  labels: [30]
probe: [[1]]
# All four trees have the leaf 15. With k = 2 and e = 1, two weigh 2/3 and two 1/3.
expect:
  source: derived
  trees: [{leaf: 15}, {leaf: 15}, {leaf: 15}, {leaf: 15}]
  margins: [30]
