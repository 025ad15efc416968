title: A logistic gain of 3e-8 is not split
rules: [split.minimum-gain]
releases: up to 3.4
params: {objective: "binary:logistic", tree_method: exact, base_score: 0.5}
rounds: 1
train:
  rows: [[1], [1], [1], [1], [2], [2], [2], [2]]
  labels: [0.5, 0.5, 0.5, 0.5, 0.5001, 0.5001, 0.5001, 0.5001]
probe: [[1], [2]]
# The right side has G = −0.0004 and H = 1, so the gain is G²/2 − G²/3.
expect:
  source: xgboost 3.4.1
  trees: [{leaf: 4.00066383e-05, cover: 2}]
  margins: [4.00066383e-05, 4.00066383e-05]
  predictions: [0.500010014, 0.500010014]
