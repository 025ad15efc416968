title: Hinge takes any label
rules: [objective.hinge]
releases: up to 3.4
params:
  objective: binary:hinge
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 0.75]
probe: [[1]]
# The label 0.75 has s = ½, so G = 1 − ½.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: -0.166666672, cover: 2}]
  margins: [-0.166666672]
  predictions: [0]
