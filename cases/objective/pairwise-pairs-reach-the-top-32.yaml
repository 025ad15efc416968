title: In rank:pairwise, a pair needs a row in the first 32 places
rules: [objective.pairwise]
params:
  objective: rank:pairwise
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows:
    - [4]
    - [4]
    - [1]
    - [3]
    - [5]
    - [4]
    - [4]
    - [3]
    - [4]
    - [3]
    - [5]
    - [2]
    - [5]
    - [2]
    - [3]
    - [2]
    - [1]
    - [5]
    - [3]
    - [5]
    - [6]
    - [5]
    - [2]
    - [3]
    - [1]
    - [6]
    - [1]
    - [6]
    - [3]
    - [4]
    - [5]
    - [1]
    - [3]
    - [4]
    - [3]
    - [5]
  labels: [2, 0, 2, 1, 1, 2, 1, 0, 2, 0, 0, 2, 1, 2, 2, 2, 0, 2, 1, 1, 0, 2, 1, 2, 0, 0, 2, 0, 0, 0,
    2, 1, 2, 0, 2, 2]
  groups: [36]
probe: [[1], [3], [6]]
# The last four rows form no pairs among themselves.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 0.390946805
      cover: 8.69348717
      left: {leaf: 0.0848042816, cover: 7.93570137}
      right: {leaf: -0.431102484, cover: 0.757785797}
  margins: [0.0848042816, 0.0848042816, -0.431102484]
