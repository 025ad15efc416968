title: Gamma starts at the weighted mean label
rules: [objective.gamma, intercept.fitted]
releases: 3.0 to 3.4
params:
  objective: reg:gamma
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 1, 5, 2, 9, 3]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The stored base_score is the mean, and the margin its logarithm.
expect:
  source: xgboost 3.4.1
  base_score: 2.72222233
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.73593116
      cover: 8.99999905
      left: {leaf: -1.08510649, cover: 0.918367207}
      right: {leaf: 0.229213387, cover: 8.08163166}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.22424078
      cover: 9.14432335
      left: {leaf: 0.426492423, cover: 3.3591404}
      right: {leaf: -0.252729595, cover: 5.78518343}
  margins: [0.342834562, 0.977932394, 1.65715444]
  predictions: [1.40893567, 2.65895295, 5.24436665]
