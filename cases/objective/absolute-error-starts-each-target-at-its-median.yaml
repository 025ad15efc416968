title: Each target of absolute error has its own scale and median
rules: [objective.several-outputs, objective.absoluteerror, intercept.fitted]
releases: ["3.5+"]
params:
  objective: reg:absoluteerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [[1, 300], [4, -100], [-3, 200], [12, 0], [7, 700], [20, 100]]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second target is far larger than the first.
expect:
  source: xgboost 3.5.0
  base_score: [7, 0]
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 91.9834747
      cover: 6.10625172
      left: {leaf: -3.10292482, cover: 2.52580833}
      right: {leaf: 3.71560764, cover: 3.58044338}
    - feature: 1
      threshold: 5
      missing: right
      gain: 37252.5391
      cover: 5.98166943
      left: {leaf: 121.281967, cover: 1.63568091}
      right: {leaf: -25.1775417, cover: 4.34598827}
  margins: [[3.89707518, 121.281967], [3.89707518, -25.1775417], [10.7156076, 121.281967]]
