title: With three codes, each is tried alone on the right
rules: [category.one-hot]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2]]
  labels: [0, 6, 0]
probe: [[0], [1], [2]]
# The middle code gains 6² − 6²/3. No threshold parts it from both others, and a partition would
# list 0 and 2.
expect:
  source: derived
  trees:
    - feature: 0
      categories: [1]
      missing: left
      gain: 24
      left: {leaf: 0, cover: 2}
      right: {leaf: 6, cover: 1}
  margins: [0, 6, 0]
