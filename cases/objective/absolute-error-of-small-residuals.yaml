title: The rounded absolute error has h = 1 at a perfect fit, and no floor on its scale
rules: [objective.absoluteerror, objective.several-outputs]
releases: ["3.4+"]
params:
  objective: reg:absoluteerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[0, 0.125], [0, -0.25], [0, 0.5]]
expect:
  source: xgboost 3.4.1
  trees:
    - {leaf: 0, cover: 3}
    - feature: 0
      threshold: 3
      missing: right
      gain: 0.108699352
      cover: 2.11839223
      left: {leaf: -0.0427165776, cover: 1.64238703}
      right: {leaf: 0.5, cover: 0.476005107}
