title: The second pass puts missing values with the listed codes
rules: [category.partition, missing.learned]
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
  rows: [[0], [1], [2], [3], [null]]
  labels: [0, 6, 2, 8, 1]
probe: [[0], [1], [2], [3], [4], [null]]
# The order is 0, 2, 1, 3. The last two go left, and the missing row goes right with the others.
expect:
  source: derived
  trees: [{feature: 0, categories: [0, 2], missing: right, left: {leaf: 7}, right: {leaf: 1}}]
  margins: [1, 7, 1, 7, 7, 1]
