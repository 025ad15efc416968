title: In rank:map, a pair needs a row in the first 32 places
rules: [objective.map]
params:
  objective: rank:map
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
  labels: [0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1,
    1, 0, 1, 0, 1, 1]
  groups: [36]
probe: [[1], [3], [6]]
# The last four rows form no pairs among themselves. Average precision still covers all 36 places.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 0.0473615453
      cover: 3.28361797
      left: {leaf: 0.102923594, cover: 1.42170441}
      right: {leaf: -0.0870922431, cover: 1.86191356}
  margins: [0.102923594, 0.102923594, -0.0870922431]
