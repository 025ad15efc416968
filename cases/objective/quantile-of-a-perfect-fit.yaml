title: With no residual at all, quantile error has neither gradient nor hessian
rules: [objective.quantileerror]
releases: ["3.4+"]
params:
  objective: reg:quantileerror
  tree_method: exact
  base_score: 3
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: 0.25
rounds: 1
train:
  rows: [[1], [2]]
  labels: [3, 3]
probe: [[1], [2]]
# S = 0, so nothing is divided by it.
expect:
  source: derived
  trees: [{leaf: 0, cover: 0}]
  margins: [3, 3]
