title: "A pair is weakened by the distance of its margins, plus 0.01"
rules: [objective.pairwise]
params:
  objective: rank:pairwise
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 1, 2, 3]
  base_margin: [0.5, 0, 0.25, 1]
  groups: [4]
# The base margins differ, so the division applies in the first round.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 2.0991199
      cover: 3.86337638
      left: {leaf: -0.699161172, cover: 2.03370667}
      right: {leaf: 0.777128696, cover: 1.82966959}
