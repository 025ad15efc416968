title: DART's weights use eta divided by the trees of a round
rules: [dart.weights]
releases: up to 3.3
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
# All four trees have the leaf 15. With k = 2 and e = ½, two weigh 2/2.5 and two 1/2.5.
expect:
  source: derived
  trees: [{leaf: 15}, {leaf: 15}, {leaf: 15}, {leaf: 15}]
  margins: [36]
