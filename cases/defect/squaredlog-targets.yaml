title: Each target of squared log error has its own gradient
rules: [objective.squaredlogerror, objective.several-outputs]
defect: squaredlog-targets
params:
  objective: reg:squaredlogerror
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [[0, 1]]
probe: [[1]]
# The Newton step is d/(1 + d), with d = ln(1 + y). In 3.0 and 3.1 xgboost gives the first output
# the last target's gradient, and the others none.
expect:
  source: derived
  trees: [{leaf: 0}, {leaf: 0.409383891}]
  margins: [[0, 0.409383891]]
