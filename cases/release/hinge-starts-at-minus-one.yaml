title: Hinge starts at −1 where the label 0 has most of the weight
rules: [objective.hinge, intercept.fitted]
releases: ["3.5+"]
params:
  objective: binary:hinge
  tree_method: hist
  eta: 1
  lambda: 1
  gamma: 0.125
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 1, 0, 1, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# Half of the rows have the label 1, but only a third of the weight.
expect:
  source: xgboost 3.5.0
  base_score: -1
  trees: [{leaf: 0.75, cover: 3}]
  margins: [-0.25, -0.25, -0.25]
  predictions: [0, 0, 0]
