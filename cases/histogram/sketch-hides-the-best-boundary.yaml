title: With too few bins, the best boundary is not a candidate at any depth
rules: [cuts.sketch]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  max_bin: 2
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [8, 0, 0, 0, 0]
probe: [[1], [2], [3]]
# The only cut is the median, 3. The left child cannot part 1 from 2: cuts are not made again for a
# node.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, left: {leaf: 4}, right: {leaf: 0}}]
  margins: [4, 4, 0]
