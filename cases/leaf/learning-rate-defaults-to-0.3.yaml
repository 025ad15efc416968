title: The learning rate is 0.3 unless given
rules: [leaf.learning-rate]
params: {tree_method: exact, base_score: 0, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-10, 20]
probe: [[1], [2]]
# 0.3 times the residuals −10 and 20. Gain: 30²/2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 450, left: {leaf: -3}, right: {leaf: 6}}]
  margins: [-3, 6]
