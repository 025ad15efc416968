title: A child with H = 0 is not admissible, so the next best split is taken
rules: [split.min-child-weight]
defect: side-without-hessian
params:
  objective: count:poisson
  tree_method: hist
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 0
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [1, 0, 0]
  base_margin: [-1000, 0, 1]
# exp(−1000) is 0, so g = −1, 1, e and h = 0, 1, e. The split at 2 would gain most, but its left side
# has no hessian. The split at 3 has G = 0 on the left and G = H = e on the right.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, left: {leaf: 0, cover: 1}, right: {leaf: -1}}]
