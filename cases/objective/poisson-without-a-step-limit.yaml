title: max_delta_step=0 gives Poisson its true hessian and no clip
rules: [objective.poisson]
releases: up to 3.4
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
  labels: [0, 4]
probe: [[1], [2]]
# At m = 0, g = 1 − y and h = 1.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 8, left: {leaf: -1, cover: 1}, right: {leaf: 3, cover: 1}}
  margins: [-1, 3]
  predictions: [0.367879441, 20.0855369]
