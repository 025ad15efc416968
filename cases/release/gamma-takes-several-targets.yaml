title: Gamma takes several targets
rules: [objective.gamma, objective.several-outputs]
releases: 2.1 to 3.4
params:
  objective: reg:gamma
  tree_method: hist
  base_score: 0.5
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[1, 3], [2, 2], [6, 5]]
probe: [[1], [2], [3]]
# Each column is a problem of its own.
expect:
  source: xgboost 2.1.4
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 0.0206394196
      cover: 18
      left: {leaf: 0.166666672, cover: 2}
      right: {leaf: 0.411764711, cover: 16}
    - {leaf: 0.40476191, cover: 20}
  margins:
    - [-0.526480496, -0.288385272]
    - [-0.281382471, -0.288385272]
    - [-0.281382471, -0.288385272]
  predictions: [[0.590680242, 0.749472797], [0.754739642, 0.749472797], [0.754739642, 0.749472797]]
