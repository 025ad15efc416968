title: Every one of 1,100 rounds adds a tree
rules: [boost.rounds, boost.margins, predict.sum]
params:
  tree_method: exact
  base_score: 0
  eta: 0.001
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1100
train: {rows: [[0]], labels: [1]}
probe: [[0]]
# Each round adds a thousandth of what is left, so the last still moves the margin.
