title: A child with H = 0 is not admissible, so the next best split is taken
rules: [split.min-child-weight]
defect: side-without-hessian
params:
  objective: survival:cox
  tree_method: hist
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [1, -2, -3]
  base_margin: [-1000, 1, 0]
# The first row is the only event, and exp(−1000) is 0. With p = e/(1 + e) and q = 1 − p, g = −1, p, q
# and h = 0, pq, pq. The split at 2 would gain most, but its left side has no hessian. The split at 3
# has G = −q and q, and so the leaves ±1/p.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, left: {leaf: 1.36787944}, right: {leaf: -1.36787944}}]
