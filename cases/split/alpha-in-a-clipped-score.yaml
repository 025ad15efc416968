title: Alpha stays in the score of a clipped weight
rules: [split.l1-gain, split.clipped-gain]
releases: ["3.4+"]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  alpha: 1
  max_delta_step: 2
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-8, 3]
probe: [[1], [2]]
# The weights are −2 (clipped from −7), 2, and −2 at the root. The scores −(2Gw + Hw² + 2α|w|) are
# 24, 4 and 8.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 20, left: {leaf: -2}, right: {leaf: 2}}]
  margins: [-2, 2]
