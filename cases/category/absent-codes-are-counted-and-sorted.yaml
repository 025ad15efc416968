title: Codes without rows count towards K, and are sorted with the weight 0
rules: [category.partition, category.side]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [4]]
  labels: [1, 9, 3]
probe: [[0], [1], [2], [3], [4], [5]]
# Three codes occur, but K = 5. The order is 2, 3, 0, 4, 1, so the absent codes go right with 0 and
# 4.
expect:
  source: derived
  trees: [{feature: 0, categories: [0, 2, 3, 4], missing: left, left: {leaf: 9}, right: {leaf: 2}}]
  margins: [2, 9, 2, 2, 2, 9]
