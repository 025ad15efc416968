title: scale_pos_weight acts on gamma, and turns its intercept into a Newton step
rules: [objective.gamma, objective.scale-pos-weight, intercept.fitted]
releases: up to 3.4
params:
  objective: reg:gamma
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 1, 5, 2, 9, 3]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second row has the label 1.
expect:
  source: xgboost 3.4.1
  base_score: 1.7226429
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 4.79448652
      cover: 16.5443459
      left: {leaf: -0.675999284, cover: 3.7732718}
      right: {leaf: 0.491688162, cover: 12.7710743}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.01666975
      cover: 15.2289391
      left: {leaf: 0.508151472, cover: 4.08286572}
      right: {leaf: -0.0291391443, cover: 11.1460733}
  margins: [0.376011848, 1.00640869, 1.54369926]
  predictions: [1.45646441, 2.7357583, 4.68187761]
