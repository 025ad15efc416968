title: Hinge takes several targets
rules: [objective.hinge, objective.several-outputs]
releases: 2.1+
params:
  objective: binary:hinge
  tree_method: hist
  base_score: 0.5
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[0, 1], [0, 0], [1, 0]]
probe: [[1], [2], [3]]
# Each column is a problem of its own.
expect:
  source: xgboost 2.1.4
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 1.58333337
      cover: 3
      left: {leaf: -0.333333343, cover: 2}
      right: {leaf: 0.25, cover: 1}
    - feature: 0
      threshold: 2
      missing: right
      gain: 1.58333337
      cover: 3
      left: {leaf: 0.25, cover: 1}
      right: {leaf: -0.333333343, cover: 2}
  margins: [[0.166666657, 0.75], [0.166666657, 0.166666657], [0.75, 0.166666657]]
  predictions: [[1, 1], [1, 1], [1, 1]]
