title: A split has 300 category codes on either side
rules: [category.partition]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_threshold: 1000
  max_cat_to_onehot: 4
rounds: 1
train: {recipe: halves, size: 600, categorical: [0]}
# The even codes are listed. A max_cat_threshold of 300 or less would not reach this split.
