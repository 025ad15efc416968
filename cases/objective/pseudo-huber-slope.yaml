title: Pseudo-Huber scales the residual by huber_slope
rules: [objective.pseudohubererror]
releases: up to 3.4
params:
  objective: reg:pseudohubererror
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  huber_slope: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [-1, 0.5, 2, -0.5, 3, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# With the slope 1, a misplaced power of the slope would not show.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 8.82666111
      cover: 4.59209013
      left: {leaf: 2.79078031, cover: 1.16891825}
      right: {leaf: -0.39192912, cover: 3.42317176}
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 3.37549043
      cover: 5.24937057
      left: {leaf: -0.604465425, cover: 4.50294113}
      right: {leaf: 1.69157529, cover: 0.746429265}
  margins: [2.68631482, -0.496394545, 4.98235559]
