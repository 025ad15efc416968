title: max_delta_step clips weights of both signs
rules: [leaf.max-delta-step, split.clipped-gain]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 2
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-8, 6]
probe: [[1], [2]]
# The weights −8 and 6 become ∓2. Their scores −(2Gw + Hw²) are 28 and 20; the root's is 2.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 46, left: {leaf: -2}, right: {leaf: 2}}]
  margins: [-2, 2]
