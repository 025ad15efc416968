title: A tree is 300 levels deep
rules: [grow.max-depth, grow.complete]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 300
  max_bin: 512
rounds: 1
train: {recipe: zigzag, size: 300}
# Each of the 301 rows gets a leaf. max_bin is for trainers that run this with hist.
