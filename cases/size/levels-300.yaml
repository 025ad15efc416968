title: A tree is 300 levels deep
rules: [grow.max-depth, grow.complete]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 300}
rounds: 1
train: {recipe: zigzag, size: 300}
# Each of the 301 rows gets a leaf, and the first two lie at the bottom.
