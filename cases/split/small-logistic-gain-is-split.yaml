title: A logistic gain of 3e-8 is split
rules: [split.minimum-gain]
releases: 3.5+
params: {objective: "binary:logistic", tree_method: exact, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [1], [1], [1], [2], [2], [2], [2]]
  labels: [0.5, 0.5, 0.5, 0.5, 0.5001, 0.5001, 0.5001, 0.5001]
probe: [[1], [2]]
# The right side has G = −0.0004 and H = 1, so the gain is G²/2 − G²/3.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 2.66755151e-08
      cover: 2
      left: {leaf: 0, cover: 1}
      right: {leaf: 6.00099593e-05, cover: 1}
  margins: [0, 6.00099593e-05]
  predictions: [0.5, 0.50001502]
