title: In rank:ndcg, a group's weight counts against the average group's
rules: [objective.ndcg, objective.row-weights, intercept.fitted]
releases: up to 3.4
params:
  objective: rank:ndcg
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
  base_score: -1.58458384e-08
  trees:
    - feature: 0
      threshold: 6
      missing: right
      gain: 0.294016123
      cover: 1.41057479
      left: {leaf: -0.267579347, cover: 0.863150239}
      right: {leaf: 0.32217434, cover: 0.547424614}
    - feature: 0
      threshold: 7
      missing: right
      gain: 3.70179796
      cover: 6.71073532
      left: {leaf: 0.582399487, cover: 3.84427857}
      right: {leaf: -0.729687512, cover: 2.86645675}
  margins: [0.314820111, 0.314820111, 0.904573798]
