title: Pseudo-Huber starts one Newton step from 0, not at a mean
rules: [objective.pseudohubererror, intercept.fitted]
releases: up to 3.4
params:
  objective: reg:pseudohubererror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [-1, 0.5, 2, -0.5, 3, 1.5]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The slope is the default, 1.
expect:
  source: xgboost 3.4.1
  base_score: 0.349386543
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 3.81168628
      cover: 4.01009274
      left: {leaf: -0.444680393, cover: 3.54270053}
      right: {leaf: 1.40916407, cover: 0.467392474}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.38006353
      cover: 5.7142477
      left: {leaf: 0.955863655, cover: 0.286808997}
      right: {leaf: -0.178729981, cover: 5.42743874}
  margins: [0.860569835, -0.274023831, 2.71441436]
