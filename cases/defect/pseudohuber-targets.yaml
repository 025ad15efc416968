title: Each target of pseudo-Huber has its own gradient
rules: [objective.pseudohubererror, objective.several-outputs]
defect: pseudohuber-targets
params:
  objective: reg:pseudohubererror
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [[1, -2]]
probe: [[1]]
# The Newton step is y(1 + y²). Up to 3.1 xgboost gives the first output the last target's gradient,
# and the others none.
expect:
  source: derived
  trees: [{leaf: 2}, {leaf: -10}]
  margins: [[2, -10]]
