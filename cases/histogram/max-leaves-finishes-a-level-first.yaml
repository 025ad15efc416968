title: depthwise splits a weak node before a strong one of the next level
rules: [grow.max-leaves]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_leaves: 4
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [0, 16, 22, 60, 62]
probe: [[1], [2], [3], [4], [5]]
# The node of 16 and 22 would gain 18, but lies deeper than that of 60 and 62, which gains 2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 4
      left: {feature: 0, threshold: 2, left: {leaf: 0}, right: {leaf: 19}}
      right: {feature: 0, threshold: 5, gain: 2, left: {leaf: 60}, right: {leaf: 62}}
  margins: [0, 19, 19, 60, 62]
