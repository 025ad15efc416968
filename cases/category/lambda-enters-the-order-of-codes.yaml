title: Codes are sorted by their regularised weight, not by their mean
rules: [category.partition]
releases: up to 3.4
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 3
  min_child_weight: 0
  max_depth: 1
  max_cat_threshold: 2
  max_cat_to_onehot: 4
rounds: 1
train:
  categorical: [0]
  rows: [[0], [1], [2], [3]]
  labels: [-8, -6, 1, 2]
  weights: [1, 9, 3, 3]
probe: [[0], [1], [2], [3]]
# The weights are −8/4, −54/12, 3/6 and 6/6, so code 1 is first although code 0 has the lowest mean.
# The other codes weigh 1/10 together.
expect:
  source: derived
  trees: [{feature: 0, categories: [1], missing: left, left: {leaf: 0.1}, right: {leaf: -4.5}}]
  margins: [0.1, -4.5, 0.1, 0.1]
