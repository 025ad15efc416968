title: A residual of 0 has the quantile gradient 1 − α
rules: [objective.quantileerror]
releases: 2.0 to 3.3
params:
  objective: reg:quantileerror
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: 0.75
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [-1, 0, 5, 6]
probe: [[1], [2], [3], [4]]
# g = ¼, ¼, −¾, −¾ and h = 1. exact refits no leaf.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 1
      left: {leaf: -0.25, cover: 2}
      right: {leaf: 0.75, cover: 2}
  margins: [-0.25, -0.25, 0.75, 0.75]
