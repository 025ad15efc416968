title: Below max_cat_to_onehot, no two codes go right together
rules: [category.one-hot]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 5
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [0, 6, 3, 12]
probe: [[0], [1], [2], [3]]
# Code 3 alone gains 12² + 9²/3 − 21²/4.
expect:
  source: derived
  trees:
    - {feature: 0, categories: [3], missing: left, gain: 60.75, left: {leaf: 3}, right: {leaf: 12}}
  margins: [3, 3, 3, 12]
