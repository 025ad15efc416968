title: Drug dosage, where lambda 1 lets gamma 130 prune everything
rules: [prune.gamma, leaf.l2]
params:
  tree_method: exact
  base_score: 0.5
  eta: 0.3
  lambda: 1
  min_child_weight: 0
  max_depth: 2
  gamma: 130
rounds: 1
train:
  feature_names: [dosage]
  rows: [[10], [20], [25], [35]]
  labels: [-10, 7, 8, -7]
probe: [[10], [20], [25], [35]]
# The data follows from the video's residuals and thresholds. Its similarity score is G²/(H + λ),
# and its output value is a leaf before eta. Its figures are carried to more digits here.
# The gains 62.49 and 82.90 are both below gamma. The root keeps a leaf of 0.3·(−4/5), which the
# video leaves out.
expect:
  source: "Josh Starmer, StatQuest, XGBoost Part 1 (Regression)"
  tolerance: 1e-06
  trees: [{leaf: -0.24, cover: 4}]
  margins: [0.26, 0.26, 0.26, 0.26]
  predictions: [0.26, 0.26, 0.26, 0.26]
