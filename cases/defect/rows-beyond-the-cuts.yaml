title: A row beyond the sentinel is trained and predicted on the same side
rules: [missing.alone, boost.margins]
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
  rows: [[1], [null], [100]]
  labels: [0, 8, 0]
probe: [[1], [null], [100]]
# The first tree's sample lacks the third row, and its cuts serve all trees. Each tree parts the
# missing row from the others, and takes half of what is left of its label. The last one has all
# rows. xgboost trains the value 100 on the left of the sentinel 2.00001, and then predicts it on
# the right: 7, not 0.
expect:
  source: derived
  margins: [0, 7, 0]
