title: Values 1e-7 apart are distinct
rules: [split.distinct-values, split.midpoint]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1e-07], [2e-07], [3e-07], [4e-07]]
  labels: [0, 0, 4, 4]
probe: [[2e-07], [3e-07]]
# No tolerance merges values. Gain: 8²/2 − 8²/4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5e-07, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
