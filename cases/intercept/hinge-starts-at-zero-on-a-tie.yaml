title: Hinge starts at 0 where both labels have the same weight
rules: [intercept.fitted, objective.hinge]
releases: ["3.5+"]
params:
  objective: binary:hinge
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 0, 1]
  weights: [1, 2, 3]
probe: [[1], [3]]
# Without the weights it would start at −1.
expect:
  source: xgboost 3.5.0
  base_score: 0
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 4.5
      cover: 6
      left: {leaf: -0.75, cover: 3}
      right: {leaf: 0.75, cover: 3}
  margins: [-0.75, 0.75]
  predictions: [0, 1]
