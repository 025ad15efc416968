title: Of two leaves with equal gain, lossguide splits the one made first
rules: [grow.lossguide]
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
  labels: [0, 2, 13, 64, 66]
probe: [[1], [2], [3], [4], [5]]
# The nodes of 0 and 2 and of 64 and 66 both gain 2, exactly. The second lies further right, but is
# older.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 4
      left: {feature: 0, threshold: 3, left: {leaf: 1}, right: {leaf: 13}}
      right: {feature: 0, threshold: 5, gain: 2, left: {leaf: 64}, right: {leaf: 66}}
  margins: [1, 1, 13, 64, 66]
