title: Poisson starts at the weighted mean label, and weighs its blended hessian
rules: [objective.poisson, intercept.fitted]
releases: ["3.5+"]
params:
  objective: count:poisson
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 5, 2, 9, 3]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The stored base_score is a count, and the margin its logarithm.
expect:
  source: xgboost 3.5.0
  base_score: 2.66666675
  trees:
    - feature: 1
      threshold: 3
      missing: right
      gain: 10.5405397
      cover: 24.0000019
      left: {leaf: 0.999999881, cover: 6.50000048}
      right: {leaf: -0.405405432, cover: 17.5}
    - feature: 0
      threshold: 4
      missing: right
      gain: 3.36693859
      cover: 24.1381721
      left: {leaf: -0.526206076, cover: 7.47201872}
      right: {leaf: 0.240616664, cover: 16.666153}
  margins: [1.45462322, 0.0492177606, 2.2214458]
  predictions: [4.28286934, 1.05044901, 9.22065258]
