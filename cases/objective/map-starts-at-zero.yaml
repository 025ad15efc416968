title: rank:map starts at 0, and weighs a group against the average group
rules: [objective.map, objective.row-weights, intercept.fitted]
releases: ["3.5+"]
params:
  objective: rank:map
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 7], [5, 2], [6, 4], [7, 5]]
  labels: [0, 1, 1, 1, 0, 1, 0]
  weights: [1, 3]
  groups: [3, 4]
probe: [[1, 1], [3, 6], [6, 2]]
# The weights 1 and 3 act as ½ and 1½. A Newton step would miss 0 by rounding.
expect:
  source: xgboost 3.5.0
  base_score: 0
  trees:
    - feature: 1
      threshold: 6
      missing: right
      gain: 0.36733526
      cover: 1.77638209
      left: {leaf: -0.264677465, cover: 1.19532812}
      right: {leaf: 0.367510498, cover: 0.581053913}
    - feature: 1
      threshold: 4
      missing: right
      gain: 1.97648072
      cover: 9.26334095
      left: {leaf: -0.434705436, cover: 4.42321825}
      right: {leaf: 0.403673559, cover: 4.84012222}
  margins: [-0.699382901, 0.771184087, -0.699382901]
