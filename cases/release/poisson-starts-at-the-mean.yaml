title: Poisson starts at the weighted mean label
rules: [objective.poisson, intercept.fitted]
releases: 3.0 to 3.4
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
  source: xgboost 3.4.1
  base_score: 2.66666675
  trees:
    - feature: 1
      threshold: 3
      missing: right
      gain: 7.42585278
      cover: 48.3300705
      left: {leaf: 0.699999988, cover: 8.05501175}
      right: {leaf: -0.181707814, cover: 40.2750587}
    - feature: 0
      threshold: 5
      missing: right
      gain: 2.14794469
      cover: 49.8039513
      left: {leaf: -0.166094065, cover: 32.2734528}
      right: {leaf: 0.258741707, cover: 17.5304985}
  margins: [1.51473522, 0.633027434, 1.93957102]
  predictions: [4.54821682, 1.88330352, 6.95576668]
