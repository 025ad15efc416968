title: A feature beyond the end of monotone_constraints is free
rules: [monotone.order]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  monotone_constraints: [1]
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [12, 8, 2, 0]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# Both features fall. Feature 0 would gain 81, but must rise; feature 1 gains 9.
expect:
  source: derived
  trees: [{feature: 1, threshold: 1, gain: 9, left: {leaf: 7}, right: {leaf: 4}}]
  margins: [7, 4, 7, 4]
