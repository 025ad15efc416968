title: Squared log error takes a margin below −1 as −1 + 1e-6
rules: [objective.squaredlogerror]
params:
  objective: reg:squaredlogerror
  tree_method: exact
  base_score: -2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [1]
probe: [[1]]
# The logarithm would be undefined. The step is about 1e-6, and the cover about 1.5e13.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 9.47887031e-07, cover: 15091992900000}]
  margins: [-1.99999905]
