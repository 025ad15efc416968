title: Squared log error starts where ln(1 + y) has its weighted mean
rules: [objective.squaredlogerror, intercept.fitted]
releases: ["3.5+"]
params:
  objective: reg:squaredlogerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 2, 0, 3, 1, 4]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The weighted mean label is about 2.3.
expect:
  source: xgboost 3.5.0
  base_score: 1.99379516
  trees:
    - feature: 1
      threshold: 4
      missing: right
      gain: 0.431222349
      cover: 1.00953567
      left: {leaf: -0.498364776, cover: 0.101032272}
      right: {leaf: 0.287510991, cover: 0.908503354}
    - feature: 1
      threshold: 4
      missing: right
      gain: 0.233990446
      cover: 0.911674798
      left: {leaf: -0.393046379, cover: 0.210763246}
      right: {leaf: 0.187538892, cover: 0.700911522}
  margins: [1.10238397, 2.46884513, 1.10238397]
