title: Classes start at the centred logarithms of their shares
rules: [objective.softprob, intercept.fitted]
releases: ["3.5+"]
params:
  objective: multi:softprob
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 2, 1, 2, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The classes hold 3, 4.5 and 1.5 of the weight 9.
expect:
  source: xgboost 3.5.0
  base_score: [0.095893383, 0.501357436, -0.597250819]
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.66666651
      cover: 4
      left: {leaf: 0.666666627, cover: 1.99999988}
      right: {leaf: -0.666666687, cover: 2}
    - feature: 0
      threshold: 4
      missing: right
      gain: 1.93030369
      cover: 4.5
      left: {leaf: -0.636363387, cover: 1.74999833}
      right: {leaf: 0.466667145, cover: 2.75000167}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.38889134
      cover: 2.5000031
      left: {leaf: 0.555555403, cover: 1.24999928}
      right: {leaf: -0.555556297, cover: 1.25000381}
  margins:
    - [0.76256001, -0.135005951, -0.041695416]
    - [-0.570773304, -0.135005951, -1.15280712]
    - [-0.570773304, 0.968024611, -0.041695416]
  predictions:
    - [0.539088964, 0.219711348, 0.241199702]
    - [0.322070539, 0.497969091, 0.179960415]
    - [0.135936931, 0.633328319, 0.230734751]
