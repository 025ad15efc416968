title: Weights are not rescaled to a mean of 1
rules: [objective.row-weights, leaf.l2]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 2, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-4, 4]
  weights: [6, 6]
probe: [[1], [2]]
# Leaves: ∓24/(6 + 2). With the weights rescaled they would be ∓4/3. Gain: 2·24²/8.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 144, left: {leaf: -3}, right: {leaf: 3}}]
  margins: [-3, 3]
