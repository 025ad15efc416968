title: A tweedie_variance_power of 2 is refused
rules: [input.rejected]
params: {objective: reg:tweedie, base_score: 0.5, tweedie_variance_power: 2}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 2]
expect: rejected
