title: approx keeps one entry of a column in which one row has weight
rules: [cuts.approx]
releases: ["3.3+"]
defect: rows-beyond-the-cuts
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [5], [null]]
  labels: [0, 1, 0]
  weights: [0, 1, 1]
probe: [[5], [20], [null]]
# The capacity is 1, so only the value 1 stays, though it has no weight. Its sentinel would leave
# the value 5 outside, and so becomes infinite: 20 goes left too. xgboost keeps 2.00001.
expect:
  source: derived
  margins: [2, 2, -2]
