title: Growth by gain stops at a max_leaves of 300
rules: [grow.max-leaves, grow.lossguide]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_leaves: 300
  grow_policy: lossguide
rounds: 1
train: {recipe: bits, size: 512}
# Each level splits on the next bit. Eight levels give 256 leaves, and 44 of them are split again.
