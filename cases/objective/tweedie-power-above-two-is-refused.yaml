title: A tweedie_variance_power above 2 is refused
rules: [input.rejected]
params: {objective: reg:tweedie, tree_method: hist, base_score: 0.5, tweedie_variance_power: 2.5}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
expect: rejected
