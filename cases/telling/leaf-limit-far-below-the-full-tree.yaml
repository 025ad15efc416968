title: max_leaves stops a tree that could have six more leaves
rules: [grow.max-leaves]
params:
  objective: reg:squarederror
  tree_method: hist
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_leaves: 3
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [1, 4, 16, 64, 256, 1024, 4096, 16384, 65536]
probe: [[1], [9]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 9
      missing: right
      gain: 3506235650
      cover: 9
      left:
        feature: 0
        threshold: 8
        missing: right
        gain: 213045312
        cover: 8
        left: {leaf: 780.142883, cover: 7}
        right: {leaf: 16384, cover: 1}
      right: {leaf: 65536, cover: 1}
  margins: [780.142883, 65536]
