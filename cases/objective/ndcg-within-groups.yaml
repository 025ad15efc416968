title: In rank:ndcg, a pair counts by the change in NDCG
rules: [objective.ndcg]
params:
  objective: rank:ndcg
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
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 0.136864245
      cover: 1.3397783
      left: {leaf: -0.168298349, cover: 0.974828482}
      right: {leaf: 0.243496388, cover: 0.364949763}
    - feature: 0
      threshold: 6.5
      missing: left
      gain: 1.99520183
      cover: 4.92513943
      left: {leaf: 0.452480048, cover: 3.04830956}
      right: {leaf: -0.63673526, cover: 1.8768301}
  margins: [0.284181714, 0.284181714, 0.695976436]
