title: Absolute error rounds its corner on the scale of the residuals
rules: [objective.absoluteerror]
releases: ["3.4+"]
params:
  objective: reg:absoluteerror
  tree_method: exact
  base_score: 4
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
probe: [[1, 1], [3, 6], [6, 2]]
# The second row starts with a residual of 0.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 86.4730988
      cover: 4.0155158
      left: {leaf: -2.67133355, cover: 2.39361954}
      right: {leaf: 6.78607321, cover: 1.62189639}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 29.9350281
      cover: 4.16198111
      left: {leaf: -4.04562044, cover: 1.18756473}
      right: {leaf: 1.89333928, cover: 2.97441626}
  margins: [-2.71695399, 3.22200584, 6.74045324]
