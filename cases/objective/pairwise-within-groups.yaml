title: In rank:pairwise, every pair of unequal labels counts alike
rules: [objective.pairwise]
params:
  objective: rank:pairwise
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 7], [5, 2], [6, 4], [7, 5]]
  labels: [0, 2, 1, 1, 0, 3, 2]
  groups: [3, 4]
probe: [[1, 1], [3, 6], [6, 2]]
# Pairs stay within a group. In the first round all margins are level; the second divides by their
# gaps.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 3.5
      missing: left
      gain: 1.11351323
      cover: 4.80735493
      left: {leaf: -0.450882316, cover: 2.03517199}
      right: {leaf: 0.362788737, cover: 2.77218294}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 3.40937781
      cover: 14.9850693
      left: {leaf: -0.766576171, cover: 3.32460761}
      right: {leaf: 0.26184997, cover: 11.6604614}
  margins: [-1.21745849, 0.624638677, -0.189032346]
