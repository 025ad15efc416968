title: Each of 300 targets has its own tree
rules: [objective.several-outputs]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train: {recipe: targets, size: 300}
# The leaf of the k-th tree is k.
