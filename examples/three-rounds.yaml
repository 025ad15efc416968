# The data is from Cengiz Zopluoglu (2019), How Does Extreme Gradient Boosting (XGBoost) Work?
title: After three rounds, a row between two thresholds
params: {objective: "binary:logistic", tree_method: exact, base_score: 0.5, eta: 1, lambda: 1.5,
  gamma: 1, min_child_weight: 0, max_depth: 2}
rounds: 3
train:
  feature_names: [RT1, RT2]
  rows: [[114, 36], [92, 121], [49, 24], [58, 30], [40, 17], [67, 66], [30, 79], [19, 14],
    [33, 8], [172, 38], [55, 37], [103, 79], [68, 117], [194, 17], [68, 84], [48, 127],
    [48, 200], [61, 47], [37, 155], [58, 84], [139, 97], [99, 84], [47, 50], [41, 54], [29, 90],
    [117, 31], [44, 104], [34, 62], [83, 20], [64, 57]]
  labels: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0]
probe: [[80, 40], [25, 15]]
expect:
  source: xgboost 3.4.1
  tolerance: 0.0005
  predictions: [0.464, 0.829]
