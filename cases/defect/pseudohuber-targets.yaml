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
  max_delta_step: 0.5
rounds: 1
train:
  rows: [[1]]
  labels: [[1, -2]]
probe: [[1]]
# Each step has the sign of its label, and is clipped. Up to 3.1 xgboost gives the first output the
# last target's gradient, and the others none.
expect:
  source: derived
  trees: [{leaf: 0.5}, {leaf: -0.5}]
  margins: [[0.5, -0.5]]
