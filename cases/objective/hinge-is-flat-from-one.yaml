title: A row with a margin of exactly 1 on its side has no gradient, and next to no hessian
rules: [objective.hinge, predict.link]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [1, 0]
probe: [[1]]
# Only the second row is inside, with g = 1 and h = 1. The margin falls to exactly 0, which predicts
# 0.
expect:
  source: derived
  trees: [{leaf: -1, cover: 1}]
  margins: [0]
  predictions: [0]
