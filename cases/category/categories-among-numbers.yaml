title: Categorical and numerical splits compete at every node
rules: [category.partition, category.one-hot]
params:
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 2
  max_cat_to_onehot: 4
rounds: 2
train:
  categorical: [0, 2]
  rows:
    - [0, 9, 0]
    - [2, 5, 1]
    - [0, 8, 1]
    - [3, 7, 1]
    - [0, 5, 0]
    - [2, 6, 1]
    - [2, 9, 0]
    - [1, 9, 2]
    - [2, 3, 0]
    - [0, 2, 2]
    - [2, 1, 0]
    - [2, 4, 1]
    - [3, 8, 2]
    - [0, 2, 2]
    - [4, 6, 0]
    - [0, 8, 2]
    - [1, 5, 1]
    - [4, 4, 1]
    - [2, 9, 1]
    - [0, 2, 0]
  labels: [-1, -1, -6, -9, -4, 4, -6, 7, 9, -7, 4, 6, -4, 8, 3, 5, 0, 6, 5, 4]
probe: [[0, 9, 0], [2, 5, 1], [0, 8, 1], [3, 7, 1]]
# Feature 0 is partitioned, feature 1 is numerical, and feature 2 is one-hot.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0, 3]
      missing: left
      gain: 108.492859
      cover: 20
      left:
        feature: 1
        threshold: 5
        missing: right
        gain: 28.9166641
        cover: 11
        left: {leaf: 5, cover: 4}
        right: {leaf: 1.5, cover: 7}
      right:
        feature: 2
        categories: [1]
        missing: left
        gain: 55.5250015
        cover: 9
        left: {leaf: 0.125, cover: 7}
        right: {leaf: -5, cover: 2}
    - feature: 0
      categories: [3]
      missing: left
      gain: 26.8827534
      cover: 20
      left:
        feature: 2
        categories: [2]
        missing: left
        gain: 19.8758774
        cover: 18
        left: {leaf: -0.0916666687, cover: 14}
        right: {leaf: 2.2249999, cover: 4}
      right: {leaf: -2.70833325, cover: 2}
  margins: [0.0333333313, 1.4083333, -5.0916667, -7.70833302]
