title: Gamma ignores scale_pos_weight, and starts at the weighted mean label
rules: [objective.gamma, objective.scale-pos-weight, intercept.fitted]
releases: ["3.5+"]
params:
  objective: reg:gamma
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0.5, 1, 5, 2, 9, 3]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second row has the label 1.
expect:
  source: xgboost 3.5.0
  base_score: 2.72222233
  trees:
    - feature: 1
      threshold: 3
      missing: right
      gain: 2.83030701
      cover: 8.99999905
      left: {leaf: 0.631205618, cover: 3.31632614}
      right: {leaf: -0.407633722, cover: 5.6836729}
    - feature: 0
      threshold: 3
      missing: right
      gain: 1.38067007
      cover: 9.28402233
      left: {leaf: -0.554540575, cover: 1.92036092}
      right: {leaf: 0.244568959, cover: 7.36366177}
  margins: [1.07811356, 0.838383853, 1.87722313]
  predictions: [2.93912983, 2.31262636, 6.53533173]
