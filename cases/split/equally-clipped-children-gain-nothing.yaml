title: Children clipped to their parent's weight gain nothing
rules: [split.clipped-gain, leaf.max-delta-step]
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
  labels: [4, 8]
probe: [[1], [2]]
# All three weights are clipped to 2. Gain: 12 + 28 − 40 = 0.
expect:
  source: derived
  trees: [{leaf: 2}]
  margins: [2, 2]
