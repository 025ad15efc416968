title: Hinge predicts 0 from an intercept of 0 that no tree moves
rules: [objective.hinge, predict.link]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 0
  eta: 0
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 1]
probe: [[1]]
# With eta 0 the margin is exactly 0, whatever the rounding of the weights.
expect:
  source: derived
  margins: [0]
  predictions: [0]
