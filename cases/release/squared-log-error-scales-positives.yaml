title: Squared log error applies scale_pos_weight
rules: [objective.squaredlogerror, objective.scale-pos-weight]
releases: up to 2.1
params:
  objective: reg:squaredlogerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 3
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
probe: [[1]]
# The second row has the label 1.
expect:
  source: xgboost 2.1.4
  trees: [{leaf: 0.34204483, cover: 6.07944155}]
  margins: [0.34204483]
