title: The one useful feature is the last of 70,000
rules: [split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train: {recipe: last-feature, size: 70000}
# Without that feature there is no split. In 16 bits its index would be 4463.
