title: NDCG takes a label of 31, one just above a whole number, and a group of one row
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
  rows: [[1], [2], [3], [5], [4], [6]]
  labels: [0, 1.0000005, 2, 31, 0, 1]
  groups: [3, 2, 1]
# 1.0000005 counts as 1.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 0.112775788
      cover: 1.11939192
      left: {leaf: -0.226105034, cover: 0.292165011}
      right: {leaf: 0.159895301, cover: 0.827226937}
