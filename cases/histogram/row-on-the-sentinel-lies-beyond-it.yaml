title: A row whose value equals the sentinel of approx lies beyond it
rules: [cuts.approx]
releases: ["3.3+"]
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
rounds: 3
train:
  rows: [[1], [null], [2.00001]]
  labels: [0, 8, 0]
probe: [[1], [null], [2.00001]]
# The first tree's sample lacks the third row, so the sentinel would be that row's very value. It
# becomes infinite. xgboost predicts the third row on the side of the missing one.
expect:
  source: derived
  margins: [0, 7, 0]
