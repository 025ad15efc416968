title: lossguide stops at max_depth with leaves to spare
rules: [grow.lossguide, grow.max-depth]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_leaves: 4
  grow_policy: lossguide
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 2, 20, 26]
probe: [[1], [2], [3], [4]]
# Both children could gain, but lie at max_depth.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, left: {leaf: 1}, right: {leaf: 23}}]
  margins: [1, 1, 23, 23]
