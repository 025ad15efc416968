title: A row below the lower bound of approx is trained and predicted on the same side
rules: [cuts.approx]
releases: 2.0 to 3.2
defect: rows-beyond-the-cuts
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
rounds: 3
train:
  rows: [[0], [null], [-100]]
  labels: [0, 8, 0]
probe: [[0], [null], [-100]]
# The constraint puts the missing row on the left, so the threshold is the lower bound. The first
# tree's sample lacks the third row. xgboost keeps the bound at −0.00001, and predicts that row on
# the side of the missing one.
expect:
  source: derived
  margins: [0, 7, 0]
