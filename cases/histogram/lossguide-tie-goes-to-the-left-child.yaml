title: Of two siblings with equal gain, lossguide splits the left one
rules: [grow.lossguide]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_leaves: 3
  grow_policy: lossguide
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 2, 16, 18]
probe: [[1], [2], [3], [4]]
# Both children gain 2, exactly.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 3
      left: {feature: 0, threshold: 2, gain: 2, left: {leaf: 0}, right: {leaf: 2}}
      right: {leaf: 17}
  margins: [0, 2, 17, 17]
