title: "Under Cox, each row faces every event up to its own"
rules: [objective.cox]
params:
  objective: survival:cox
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [1, 2, 3, 4]
probe: [[1], [2], [3], [4]]
# The risk sums are 4, 3, 2 and 1.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 3.32530117
      cover: 1.91666663
      left: {leaf: 4, cover: 0.1875}
      right: {leaf: -0.433734983, cover: 1.72916663}
  margins: [4, -0.433734983, -0.433734983, -0.433734983]
  predictions: [54.5981483, 0.648083985, 0.648083985, 0.648083985]
