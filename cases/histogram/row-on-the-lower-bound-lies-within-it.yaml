title: A row whose value equals the lower bound of approx lies within it
rules: [cuts.approx, split.cut-value]
releases: 2.0 to 3.2
params:
  tree_method: approx
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  subsample: 0.5
  seed: 7
  monotone_constraints: [-1]
rounds: 1
train:
  rows: [[0], [null], [-1e-05]]
  labels: [0, 8, 0]
probe: [[0], [null], [-1e-05], [-1]]
# The constraint puts the missing row on the left, so the threshold is the lower bound. The first
# tree's sample lacks the third row, which lies on that bound and leaves it finite.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: -1e-05
      missing: left
      gain: 32
      cover: 2
      left: {leaf: 4, cover: 1}
      right: {leaf: 0, cover: 1}
  margins: [0, 4, 0, 4]
