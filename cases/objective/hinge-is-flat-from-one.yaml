title: A row with a margin of exactly 1 on its side has no gradient
rules: [objective.hinge]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 4
train:
  rows: [[1]]
  labels: [1]
probe: [[1]]
# With g = −1 and h = 1, two rounds take the margin to 1. From there g = 0.
expect:
  source: derived
  trees: [{leaf: 0.5}, {leaf: 0.5}, {leaf: 0}, {leaf: 0}]
  margins: [1]
  predictions: [1]
