title: Pseudo-Huber starts one step from 0 under the hessian 1/s, not at a mean
rules: [objective.pseudohubererror, intercept.fitted]
releases: ["3.5+"]
params:
  objective: reg:pseudohubererror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  huber_slope: -1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [-1, 0.5, 2, -0.5, 3, 1.5]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The sign of the slope plays no part.
expect:
  source: xgboost 3.5.0
  base_score: 0.22738865
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.34418797
      cover: 6.49903154
      left: {leaf: -0.253242761, cover: 5.23296881}
      right: {leaf: 0.935597539, cover: 1.2660625}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.01051152
      cover: 7.31808329
      left: {leaf: 0.780645847, cover: 0.699427307}
      right: {leaf: -0.0752320513, cover: 6.61865568}
  margins: [0.754791737, -0.101086162, 1.94363201]
