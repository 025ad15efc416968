title: Gamma takes a base_score below 1e-6 as it is
rules: [objective.gamma, intercept.given]
releases: ["3.5+"]
params:
  objective: reg:gamma
  tree_method: hist
  base_score: 2e-07
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_class: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [1e-07, 4e-07, 6e-07]
probe: [[1], [3]]
# Poisson and Tweedie would start at ln(1e-6). A num_class of 1 goes with any objective.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 1.28571427
      cover: 4.66666746
      left: {leaf: -0.749999762, cover: 0.666666746}
      right: {leaf: 0.750000179, cover: 4.00000095}
  margins: [-16.1749477, -14.6749487]
  predictions: [9.44733785e-08, 4.23399911e-07]
