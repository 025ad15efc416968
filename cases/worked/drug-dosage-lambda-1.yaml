title: Drug dosage with lambda 1
rules: [leaf.l2, split.gain]
params:
  tree_method: exact
  base_score: 0.5
  eta: 0.3
  lambda: 1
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
# The video gives 66 for the root's gain, which leaves out the root's own score: 55.125 + 10.5625 −
# 3.2 = 62.4875. The child gains 65.33 + 28.125 − 10.5625.
expect:
  source: "Josh Starmer, StatQuest, XGBoost Part 1 (Regression)"
  tolerance: 1e-06
  trees:
    - feature: dosage
      threshold: 15
      gain: 62.4875
      cover: 4
      left: {leaf: -1.575, cover: 1}
      right:
        feature: dosage
        threshold: 30
        gain: 82.8958333
        cover: 3
        left: {leaf: 1.4, cover: 2}
        right: {leaf: -1.125, cover: 1}
  margins: [-1.075, 1.9, 1.9, -0.625]
  predictions: [-1.075, 1.9, 1.9, -0.625]
