title: Hinge predicts 0 for a margin of exactly 0
rules: [objective.hinge, predict.link]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
probe: [[1]]
# The two gradients cancel, so the margin stays at 0.
expect:
  source: derived
  trees: [{leaf: 0, cover: 2}]
  margins: [0]
  predictions: [0]
