title: Drug dosage, one regression tree without regularisation
rules: [objective.squarederror, leaf.value, leaf.learning-rate, split.best, split.gain,
  split.midpoint, grow.max-depth, predict.sum]
params:
  tree_method: exact
  base_score: 0.5
  eta: 0.3
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 0
rounds: 1
train:
  feature_names: [dosage]
  rows: [[10], [20], [25], [35]]
  labels: [-10, 7, 8, -7]
probe: [[10], [20], [25], [35]]
# The data follows from the video's residuals and thresholds. Its similarity score is G²/(H + λ),
# and its output value is a leaf before eta. Its figures are carried to more digits here.
# Gains: 110.25 + 14.08 − 4 = 120.33, and 98 + 56.25 − 14.08 = 140.17. The video calls lambda 0 and
# the start at 0.5 defaults; xgboost's are 1 and a fitted intercept.
expect:
  source: "Josh Starmer, StatQuest, XGBoost Part 1 (Regression)"
  tolerance: 1e-06
  trees:
    - feature: dosage
      threshold: 15
      gain: 120.333333
      cover: 4
      left: {leaf: -3.15, cover: 1}
      right:
        feature: dosage
        threshold: 30
        gain: 140.166667
        cover: 3
        left: {leaf: 2.1, cover: 2}
        right: {leaf: -2.25, cover: 1}
  margins: [-2.65, 2.6, 2.6, -1.75]
  predictions: [-2.65, 2.6, 2.6, -1.75]
