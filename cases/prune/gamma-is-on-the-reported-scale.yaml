title: Gamma is compared with the reported gain, not with the paper's half
rules: [prune.gamma]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  gamma: 12
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 4, 4]
probe: [[1], [4]]
# The gain is 16. The paper's gain is 8, and so is the gain for each new leaf: both are below
# gamma.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2.5, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
