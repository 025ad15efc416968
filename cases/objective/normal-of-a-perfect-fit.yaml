title: reg:normal adds 2⁻²³ to each squared residual
rules: [objective.normal, intercept.fitted]
releases: ["3.5+"]
params:
  objective: reg:normal
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [2, 2]
probe: [[1]]
# So equal labels start at the log variance −23 ln 2, where z = 1.
expect:
  source: xgboost 3.5.0
  base_score: [2, -15.9423847]
  trees: [{leaf: 0, cover: 16777209}, {leaf: -2.16515033e-07, cover: 0.999999702}]
  margins: [[2, -15.9423847]]
