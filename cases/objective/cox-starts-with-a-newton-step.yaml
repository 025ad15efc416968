title: Cox starts at a hazard ratio of 1, but for rounding
rules: [objective.cox, intercept.fitted]
releases: 2.0+
params:
  objective: survival:cox
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [4, 6, -2, 8, 1, -9]
probe: [[1, 1], [3, 6], [6, 2]]
# The gradients add up to 0.
expect:
  source: xgboost 3.4.1
  base_score: 1
  trees:
    - feature: 1
      threshold: 4
      missing: right
      gain: 1.47071457
      cover: 2.75
      left: {leaf: 0.77922076, cover: 0.604166687}
      right: {leaf: -0.397350997, cover: 2.14583325}
    - feature: 0
      threshold: 6
      missing: right
      gain: 1.07707334
      cover: 2.60659337
      left: {leaf: 0.366208345, cover: 1.92746806}
      right: {leaf: -0.638465106, cover: 0.679125309}
  margins: [1.14542913, -0.031142652, 0.140755653]
  predictions: [3.14379025, 0.969337285, 1.15114331]
