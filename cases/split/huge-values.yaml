title: Values near the top of float32 are ordinary values
rules: [split.distinct-values, split.midpoint]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-3e+38], [1e+37], [1e+38], [2e+38]]
  labels: [0, 0, 4, 4]
probe: [[-3e+38], [5e+37], [6e+37], [3e+38]]
# None of them stands for missing or infinite. Gain: 8²/2 − 8²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 5.5e+37, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 0, 4, 4]
