title: Every one of 70,000 rows counts, and is predicted
rules: [split.best, leaf.value, node.cover]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train: {recipe: step, size: 70000}
# The right leaf has only rows beyond the 65,536th, and the left leaf has more rows than that.
