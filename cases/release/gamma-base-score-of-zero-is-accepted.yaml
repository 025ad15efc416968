title: Gamma accepts a base_score of 0
rules: [objective.gamma, intercept.base-margin]
releases: up to 3.0
params:
  objective: reg:gamma
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [2]
  base_margin: [0]
# The base margin takes its place in training. At m = 0, g = −1 and h = 2.
expect:
  source: derived
  trees: [{leaf: 0.5, cover: 2}]
