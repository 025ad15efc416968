title: The weight is clipped before the learning rate is applied
rules: [leaf.max-delta-step, leaf.learning-rate]
params:
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 2
rounds: 1
train:
  rows: [[1], [2]]
  labels: [3, -1]
probe: [[1], [2]]
# The weight 3 is clipped to 2 and then halved; halved first it would stay 1.5. The weight −1 is
# not clipped. Gain: 8 + 1 − 2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 7, left: {leaf: 1}, right: {leaf: -0.5}}]
  margins: [1, -0.5]
