title: Poisson starts one Newton step from the margin 0
rules: [objective.poisson, intercept.fitted]
releases: 2.0 to 2.1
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
  source: xgboost 2.1.4
  base_score: 2.28791785
  trees:
    - feature: 1
      threshold: 3
      missing: right
      gain: 7.7559886
      cover: 41.4657059
      left: {leaf: 0.699999988, cover: 6.91095114}
      right: {leaf: -0.131048113, cover: 34.5547562}
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.52052164
      cover: 44.2275352
      left: {leaf: -0.128652111, cover: 28.8874531}
      right: {leaf: 0.35999459, cover: 15.3400812}
  margins: [1.39899004, 0.567941904, 1.88763666]
  predictions: [4.05110645, 1.76463151, 6.60374355]
