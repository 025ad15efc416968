title: In rank:ndcg, a pair needs a row in the first 32 places
rules: [objective.ndcg]
params:
  objective: rank:ndcg
  tree_method: hist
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
  labels: [1, 3, 3, 2, 0, 0, 0, 3, 0, 3, 2, 1, 2, 0, 1, 1, 1, 1, 3, 0, 0, 2, 3, 0, 2, 2, 0, 2, 1, 2,
    3, 0, 3, 0, 3, 3]
  groups: [36]
probe: [[1], [3], [6]]
# The last four rows form no pairs among themselves. The ideal gain is summed over 32 places too.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.0702329725
      cover: 2.86829209
      left: {leaf: 0.1300392, cover: 1.24122918}
      right: {leaf: -0.110940501, cover: 1.62706292}
  margins: [0.1300392, 0.1300392, -0.110940501]
