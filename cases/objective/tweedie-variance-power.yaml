title: Tweedie's two exponents follow tweedie_variance_power
rules: [objective.tweedie, predict.link]
releases: up to 3.4
params:
  objective: reg:tweedie
  tree_method: exact
  base_score: 2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  tweedie_variance_power: 1.25
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 5, 2, 9, 3]
probe: [[1, 1], [3, 6], [6, 2]]
# At the default 1.5 the factors 2 − ρ and ρ − 1 are equal, and could be swapped unseen.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 9.54124832
      cover: 11.7725506
      left: {leaf: 1.53846157, cover: 5.46582699}
      right: {leaf: -0.266666651, cover: 6.30672359}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 2.4638052
      cover: 15.4803791
      left: {leaf: -0.617435038, cover: 7.00455189}
      right: {leaf: 0.184081972, cover: 8.47582722}
  margins: [1.61417389, -0.190954506, 2.4156909]
  predictions: [5.023736, 0.826170146, 11.197504]
