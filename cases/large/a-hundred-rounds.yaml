title: The hundredth round is computed like the first
rules: [boost.rounds, boost.margins, predict.sum]
params:
  tree_method: exact
  base_score: 3
  eta: 0.03125
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 100
train:
  csv: a-hundred-rounds.csv
  label: y
probe: [[6, 5], [4, 2], [2, 0], [0, 0], [1, 6], [5, 7]]
# The labels are random, and the learning rate is so low that every round still finds a split.
expect:
  source: xgboost 3.4.1
  margins: [2.60173631, 1.69000757, 1.9240936, -0.869968534, -10.0683517, -5.60441732]
