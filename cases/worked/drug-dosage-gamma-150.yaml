title: Drug dosage, where gamma 150 prunes everything
rules: [prune.gamma, prune.bottom-up]
params:
  tree_method: exact
  base_score: 0.5
  eta: 0.3
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 150
rounds: 1
train:
  feature_names: [dosage]
  rows: [[10], [20], [25], [35]]
  labels: [-10, 7, 8, -7]
probe: [[10], [20], [25], [35]]
# The data follows from the video's residuals and thresholds. Its similarity score is G²/(H + λ),
# and its output value is a leaf before eta. Its figures are carried to more digits here.
# Both gains are below gamma. The video says that only the initial 0.5 is left; the root keeps a
# leaf of 0.3·(−4/4).
expect:
  source: "Josh Starmer, StatQuest, XGBoost Part 1 (Regression)"
  tolerance: 1e-06
  trees: [{leaf: -0.3, cover: 4}]
  margins: [0.2, 0.2, 0.2, 0.2]
  predictions: [0.2, 0.2, 0.2, 0.2]
