title: Thinning skips only the ranks that lie at the last entry
rules: [cuts.approx]
releases: ["3.3+"]
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_bin: 4
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0.03125, 0.0625, 0.09375, 0.125, 0.15625, 0.1875, 0.21875, 0.25, 0.28125]
  weights: [2, 0, 0, 0, 1, 0, 1, 0, 0]
probe: [[1], [3], [5], [7], [9]]
# A rank beyond the middle of the last entry but one still keeps an entry.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 0.09765625
      cover: 1
      left: {leaf: -1.875, cover: 0.5}
      right: {leaf: -1.25, cover: 0.5}
  margins: [-1.875, -1.875, -1.25, -1.25, -1.25]
  predictions: [0.132964239, 0.132964239, 0.222700134, 0.222700134, 0.222700134]
