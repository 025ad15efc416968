title: Growth stops at a max_leaves of 1,100
rules: [grow.max-leaves, grow.complete]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 11
  max_leaves: 1100
rounds: 1
train: {recipe: bits, size: 2048}
# Each level splits on the next bit. Ten levels give 1,024 leaves, and 76 of them are split again.
