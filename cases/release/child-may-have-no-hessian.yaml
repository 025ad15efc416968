title: Under exact, a left child with H = 0 is admissible if min_child_weight is 0
rules: [split.min-child-weight]
releases: ["2.1", "3.0", "3.1", "3.2", "3.3"]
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
# exp(−1000) is 0, so g = −1, 1 and h = 0, 1. The left side scores 0, the right 1 and the root 0.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 1, left: {leaf: 0, cover: 0}, right: {leaf: -1, cover: 1}}
