title: A refitted leaf is eta times the quantile at position α(n + 1), whatever lambda is
rules: [objective.leaf-refit, objective.quantileerror]
releases: 2.0 to 3.3
params:
  objective: reg:quantileerror
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  quantile_alpha: 0.25
rounds: 1
train:
  rows: [[1], [1], [1], [1], [2], [2]]
  labels: [-20, -12, -4, -2, 6, 10]
probe: [[1], [2]]
# On the left, position 1.25 lies between −20 and −12. On the right, 0.75 is clipped to the first
# value.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, left: {leaf: -9, cover: 4}, right: {leaf: 3, cover: 2}}]
  margins: [-9, 3]
