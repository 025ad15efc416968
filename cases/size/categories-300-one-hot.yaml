title: Each of 300 category codes is tried alone
rules: [category.one-hot]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 1000
rounds: 1
train: {recipe: ramp, size: 300, categorical: [0]}
# The last code has the largest label, and is listed. In 8 bits it would be 43.
