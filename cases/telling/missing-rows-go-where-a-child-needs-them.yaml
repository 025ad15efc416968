title: Missing rows take the side with less gain where the other would leave a child too light
rules: [split.min-child-weight, missing.learned]
params:
  objective: reg:squarederror
  tree_method: hist
  base_score: 0
  learning_rate: 1
  reg_lambda: 0
  min_child_weight: 3
  max_depth: 2
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [null], [null]]
  labels: [0, -6, -7, 1, 6, 8, -6, 2, 4, 1]
probe: [[1], [8], [null]]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 92.0047684
      cover: 10
      left: {leaf: -4.33333349, cover: 3}
      right:
        feature: 0
        threshold: 7
        missing: right
        gain: 38.6785698
        cover: 7
        left: {leaf: 5, cover: 3}
        right: {leaf: 0.25, cover: 4}
  margins: [-4.33333349, 0.25, 0.25]
