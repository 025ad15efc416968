title: lossguide splits the leaf with the highest gain, at any depth
rules: [grow.lossguide, grow.max-leaves]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_leaves: 4
  grow_policy: lossguide
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [0, 2, 40, 56, 62]
probe: [[1], [2], [3], [4], [5]]
# The node of 0 and 2 gains 2. It waits for its sibling, and then for the node of 56 and 62, which
# gains 18.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 3
      left: {leaf: 1}
      right:
        feature: 0
        threshold: 4
        left: {leaf: 40}
        right: {feature: 0, threshold: 5, gain: 18, left: {leaf: 56}, right: {leaf: 62}}
  margins: [1, 1, 40, 56, 62]
