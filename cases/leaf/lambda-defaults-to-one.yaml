title: Lambda is 1 unless given
rules: [leaf.l2]
params: {tree_method: exact, base_score: 0, eta: 1, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-4, 4]
probe: [[1], [2]]
# Leaves: ∓4/(1 + 1). Gain: 2·4²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 16, left: {leaf: -2}, right: {leaf: 2}}]
  margins: [-2, 2]
