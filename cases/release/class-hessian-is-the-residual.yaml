title: A class's hessian is |p − y|, at the margins before the round
rules: [objective.softprob, objective.several-outputs, boost.margins]
releases: ["3.5+"]
params:
  objective: multi:softprob
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 2, 1, 2, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# 2p(1 − p) would be the same for all rows at first. Updating the margins after each class's tree
# would change the next one.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 2.66666651
      cover: 4
      left: {leaf: 0.666666627, cover: 1.99999988}
      right: {leaf: -0.666666687, cover: 2}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 1.86013985
      cover: 4.5
      left: {leaf: -0.538461566, cover: 1.16666675}
      right: {leaf: 0.615384579, cover: 3.33333325}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 1.78571439
      cover: 3.5
      left: {leaf: 0.49999997, cover: 0.99999994}
      right: {leaf: -0.714285731, cover: 2.5}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 1.07294226
      cover: 2.09691453
      left: {leaf: 0.515915513, cover: 1.06575501}
      right: {leaf: -0.507670403, cover: 1.03115952}
    - feature: 1
      threshold: 3.5
      missing: left
      gain: 0.759334147
      cover: 2.72880673
      left: {leaf: -0.432022035, cover: 0.76063168}
      right: {leaf: 0.402729064, cover: 1.96817493}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 0.976635695
      cover: 2.04708719
      left: {leaf: 0.440989941, cover: 0.788876653}
      right: {leaf: -0.557171524, cover: 1.25821066}
  margins:
    - [1.18258214, -0.970483601, 0.940989912]
    - [-1.17433715, -0.135732502, -1.2714572]
    - [-1.17433715, 0.183362544, 0.940989912]
  predictions:
    - [0.525899529, 0.0610714518, 0.413029045]
    - [0.211295038, 0.596965909, 0.191739053]
    - [0.0758751854, 0.29494518, 0.629179657]
