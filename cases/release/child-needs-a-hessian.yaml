title: A child with H = 0 is not admissible
rules: [split.min-child-weight]
releases: ["3.4+"]
params:
  objective: count:poisson
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 0
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 0]
  base_margin: [-1000, 0]
# exp(−1000) is 0, so g = −1, 1 and h = 0, 1. The split would gain 1, but its left side has no
# hessian.
expect:
  source: derived
  trees: [{leaf: 0, cover: 1}]
