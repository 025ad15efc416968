title: A given base score is used as it is, however far off
rules: [intercept.given]
params:
  tree_method: exact
  base_score: -1000
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 200]
probe: [[1], [2]]
# The residuals are 1000 and 1200. Half of them is added to −1000.
expect:
  source: derived
  trees: [{feature: 0, threshold: 1.5, gain: 20000, left: {leaf: 500}, right: {leaf: 600}}]
  margins: [-500, -400]
