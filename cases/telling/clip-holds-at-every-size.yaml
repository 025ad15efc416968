title: "Weights far beyond, just beyond and within max_delta_step"
rules: [leaf.max-delta-step]
params:
  objective: reg:squarederror
  tree_method: exact
  base_score: 0
  learning_rate: 0.5
  reg_lambda: 0
  min_child_weight: 0
  max_delta_step: 2
  max_depth: 2
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [-9, 1, 3]
probe: [[1], [3]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 31.6666679
      cover: 3
      left: {leaf: -1, cover: 1}
      right:
        feature: 0
        threshold: 2.5
        missing: left
        gain: 1
        cover: 2
        left: {leaf: 0.5, cover: 1}
        right: {leaf: 1, cover: 1}
  margins: [-1, 1]
