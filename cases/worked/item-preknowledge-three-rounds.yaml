title: Item preknowledge, every row's margin after three rounds
rules: [boost.margins, predict.sum, split.midpoint, objective.logistic]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 1.5
  min_child_weight: 0
  max_depth: 2
  gamma: 1
rounds: 3
train:
  feature_names: [RT1, RT2]
  rows:
    - [114, 36]
    - [92, 121]
    - [49, 24]
    - [58, 30]
    - [40, 17]
    - [67, 66]
    - [30, 79]
    - [19, 14]
    - [33, 8]
    - [172, 38]
    - [55, 37]
    - [103, 79]
    - [68, 117]
    - [194, 17]
    - [68, 84]
    - [48, 127]
    - [48, 200]
    - [61, 47]
    - [37, 155]
    - [58, 84]
    - [139, 97]
    - [99, 84]
    - [47, 50]
    - [41, 54]
    - [29, 90]
    - [117, 31]
    - [44, 104]
    - [34, 62]
    - [83, 20]
    - [64, 57]
  labels: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
probe:
  - [114, 36]
  - [92, 121]
  - [49, 24]
  - [58, 30]
  - [40, 17]
  - [67, 66]
  - [30, 79]
  - [19, 14]
  - [33, 8]
  - [172, 38]
  - [55, 37]
  - [103, 79]
  - [68, 117]
  - [194, 17]
  - [68, 84]
  - [48, 127]
  - [48, 200]
  - [61, 47]
  - [37, 155]
  - [58, 84]
  - [139, 97]
  - [99, 84]
  - [47, 50]
  - [41, 54]
  - [29, 90]
  - [117, 31]
  - [44, 104]
  - [34, 62]
  - [83, 20]
  - [64, 57]
  - [80, 40]
  - [25, 15]
# The data and the published figures are from
# https://github.com/czopluoglu/website/tree/master/docs/posts/extreme-gradient-boosting/
# The probes are the training rows, and then the article's two new ones. For [80, 40] it gives the
# margin −1.029 (misprinted once as −1.641, with −0.306 for +0.306) and the probability 0.263. But
# 40 lies between its threshold 38.5 and xgboost's 42.5, so the row takes the leaf −0.154: the
# margin is −0.143 and the probability 0.464. [25, 15] scores 0.829 either way.
expect:
  source: "Cengiz Zopluoglu (2019), How Does Extreme Gradient Boosting (XGBoost) Work?"
  tolerance: 0.0005
  margins: [-0.143, -1.763, 0.811, -0.143, 0.811, -1.029, -0.259, 1.581, 1.581, -0.143, -0.143,
    -1.029, -1.763, -0.143, -1.763, -1.763, -1.763, -1.029, -1.763, -1.763, -1.763, -1.763, -1.029,
    -1.029, -0.993, -0.143, -1.763, -1.029, -0.143, -1.029, -0.143, 1.581]
  losses: [15.15075, 14.34646, 13.5685]
