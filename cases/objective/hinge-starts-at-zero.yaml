title: Hinge starts at its prediction for one Newton step, here 0
rules: [objective.hinge, intercept.fitted]
releases: up to 3.4
params:
  objective: binary:hinge
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 1, 0, 1, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The step is negative. Its prediction 0 then serves as the margin.
expect:
  source: xgboost 3.4.1
  base_score: 0
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 4.91904783
      cover: 9
      left: {leaf: -0.733333349, cover: 6.5}
      right: {leaf: 0.714285731, cover: 2.5}
  margins: [-0.733333349, -0.733333349, 0.714285731]
  predictions: [0, 0, 1]
