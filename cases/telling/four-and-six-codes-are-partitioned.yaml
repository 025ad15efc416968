title: Features of four and of six codes are both partitioned
rules: [category.partition]
params:
  objective: reg:squarederror
  tree_method: hist
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 2
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0, 1]
  rows:
    - [0, 0]
    - [1, 1]
    - [2, 2]
    - [3, 3]
    - [0, 4]
    - [1, 5]
    - [2, 0]
    - [3, 1]
    - [0, 2]
    - [1, 3]
    - [2, 4]
    - [3, 5]
  labels: [5, 3, 1, 3, -7, -7, 1, 5, -6, -1, -3, 8]
probe: [[0, 0], [3, 5]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      categories: [0, 1, 2]
      missing: left
      gain: 106.777771
      cover: 12
      left:
        feature: 1
        categories: [0, 1, 2, 3, 4]
        missing: left
        gain: 10.6666718
        cover: 3
        left: {leaf: 8, cover: 1}
        right: {leaf: 4, cover: 2}
      right:
        feature: 1
        categories: [2, 3, 4, 5]
        missing: left
        gain: 93.3888855
        cover: 9
        left: {leaf: 3, cover: 3}
        right: {leaf: -3.83333325, cover: 6}
  margins: [3, 8]
