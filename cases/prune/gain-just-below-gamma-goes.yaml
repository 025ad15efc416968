title: A split whose gain is just below gamma goes
rules: [prune.gamma, prune.bottom-up]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  gamma: 16.01
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 4, 4]
probe: [[1], [4]]
# The gain is 16. The root becomes a leaf with its own weight, the mean 2, and not 0.
expect:
  source: derived
  trees: [{leaf: 2}]
  margins: [2, 2]
