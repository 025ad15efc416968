title: reg:normal starts at the weighted mean and log variance, and trains both
rules: [objective.normal, objective.several-outputs, intercept.fitted]
releases: ["3.5+"]
params:
  objective: reg:normal
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 4, -3, 12, 7, 20]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The variance is divided by W, not by W − 1.
expect:
  source: xgboost 3.5.0
  base_score: [8.94444466, 3.79041314]
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.525072396
      cover: 0.203276426
      left: {leaf: -0.498288035, cover: 0.0790519416}
      right: {leaf: 0.478266269, cover: 0.124224477}
    - feature: 1
      threshold: 5
      missing: right
      gain: 1.75460804
      cover: 4.5
      left: {leaf: 0.399129182, cover: 3.08767295}
      right: {leaf: -0.676321626, cover: 1.41232729}
    - feature: 0
      threshold: 4
      missing: right
      gain: 0.571875274
      cover: 0.282707125
      left: {leaf: -0.534868658, cover: 0.111567527}
      right: {leaf: 0.467193365, cover: 0.171139583}
    - feature: 0
      threshold: 6
      missing: right
      gain: 0.517289937
      cover: 3.86868978
      left: {leaf: -0.389406174, cover: 2.77102613}
      right: {leaf: 0.248607829, cover: 1.09766376}
  margins: [[7.91128778, 3.80013609], [7.91128778, 2.72468519], [9.88990498, 4.43814993]]
