title: exact grows absolute error on signs, and refits no leaf
rules: [objective.absoluteerror, objective.leaf-refit]
releases: up to 3.3
params:
  objective: reg:absoluteerror
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [-10, 0, 20, 60]
probe: [[1], [2], [3], [4]]
# g = 1, 0, −1, −1 and h = 1. The leaves are minus the mean sign, not the medians −5 and 40.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 2.25
      left: {leaf: -0.5, cover: 2}
      right: {leaf: 1, cover: 2}
  margins: [-0.5, -0.5, 1, 1]
