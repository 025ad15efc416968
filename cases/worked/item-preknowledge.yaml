title: Item preknowledge, five rounds of logistic loss on 30 response times
rules: [objective.logistic, boost.margins, boost.rounds, leaf.l2, node.cover, split.best,
  split.gain, split.midpoint, prune.gamma, predict.link]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 1.5
  min_child_weight: 0
  max_depth: 2
  gamma: 1
rounds: 5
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
probe: [[80, 40], [25, 15]]
# The data and the published figures are from
# https://github.com/czopluoglu/website/tree/master/docs/posts/extreme-gradient-boosting/
# Published: the net gains, the leaves of the first three trees, the first tree's gains and covers,
# and the first three losses (20.79442 before any tree). The rest is from xgboost 3.4.1.
# The article puts thresholds at value + 0.5 (38.5, 49.5, 33.5, 79.5), which parts the training
# rows as these midpoints do. It stops at the fourth tree, whose best net gain is −0.662; xgboost
# goes on adding lone leaves.
expect:
  source: "Cengiz Zopluoglu (2019), How Does Extreme Gradient Boosting (XGBoost) Work?; xgboost 3.4.1"
  tolerance: 0.0005
  trees:
    - feature: RT2
      threshold: 42.5
      gain: 4.51163387
      net_gain: 3.512
      cover: 7.5
      left:
        feature: RT1
        threshold: 52
        gain: 1.14751124
        net_gain: 0.148
        cover: 2.75
        left: {leaf: 0.8, cover: 1}
        right: {leaf: -0.1538462, cover: 1.75}
      right: {leaf: -1.04, cover: 4.75}
    - feature: RT1
      threshold: 33.5
      gain: 1.00915337
      net_gain: 0.009
      cover: 6.26138735
      left: {leaf: 0.4744527, cover: 0.813720763}
      right: {leaf: -0.2951779, cover: 5.44766665}
    - feature: RT2
      threshold: 81.5
      gain: 1.11571252
      net_gain: 0.116
      cover: 5.74122095
      left: {leaf: 0.3063322, cover: 3.86105657}
      right: {leaf: -0.4275847, cover: 1.88016438}
    - {leaf: -0.0439225361, cover: 5.5011301}
    - {leaf: -0.00969626661, cover: 5.43770313}
  margins: [-0.196310624, 1.52716613]
  predictions: [0.451079339, 0.821591258]
  losses: [15.15075, 14.34646, 13.5685, 13.56028, 13.55989]
