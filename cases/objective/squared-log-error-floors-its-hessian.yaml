title: Squared log error floors a negative second derivative at 1e-6
rules: [objective.squaredlogerror]
params:
  objective: reg:squaredlogerror
  tree_method: exact
  base_score: 9
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [0]
probe: [[1]]
# d = ln 10 is above 1, so h = 1e-6 and the leaf is −(d/10)/1e-6.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: -230258.516, cover: 9.99999997e-07}]
  margins: [-230249.516]
