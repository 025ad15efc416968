title: logitraw takes a mean label of 0 as 1e-6
rules: [intercept.fitted, objective.logitraw]
releases: ["3.5+"]
params:
  objective: binary:logitraw
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 0]
probe: [[1]]
# The log-odds are about −13.8.
expect:
  source: xgboost 3.5.0
  base_score: -13.8155098
  trees: [{leaf: -1.99999545e-06, cover: 1.99999749e-06}]
  margins: [-13.8155117]
