title: In rank:pairwise, a group's weight counts against the average group's
rules: [objective.pairwise, objective.row-weights, intercept.fitted]
params:
  objective: rank:pairwise
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 7], [5, 2], [6, 4], [7, 5]]
  labels: [0, 2, 1, 1, 0, 3, 2]
  weights: [1, 3]
  groups: [3, 4]
probe: [[1, 1], [3, 6], [6, 2]]
# The weights 1 and 3 act as ½ and 1½. The intercept is 0 but for rounding.
expect:
  source: xgboost 3.4.1
  base_score: 0
  trees:
    - feature: 1
      threshold: 4
      missing: right
      gain: 1.13423324
      cover: 5.21103239
      left: {leaf: -0.509700239, cover: 1.71942472}
      right: {leaf: 0.308595836, cover: 3.49160767}
    - feature: 1
      threshold: 7
      missing: right
      gain: 4.56470966
      cover: 15.7599487
      left: {leaf: 0.322345436, cover: 11.6471033}
      right: {leaf: -0.797351718, cover: 4.11284542}
  margins: [-0.187354803, 0.630941272, -0.187354803]
