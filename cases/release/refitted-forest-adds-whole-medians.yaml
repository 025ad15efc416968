title: Each tree of a refitted forest holds the whole median
rules: [objective.leaf-refit, forest.parallel-trees]
releases: "1.7"
params: {objective: reg:absoluteerror, tree_method: hist, base_score: 0, num_parallel_tree: 2}
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [2, 6, 40]
probe: [[1]]
# So two trees predict twice the median.
expect:
  source: xgboost 1.7.6
  trees: [{leaf: 6, cover: 3}, {leaf: 6, cover: 3}]
  margins: [12]
