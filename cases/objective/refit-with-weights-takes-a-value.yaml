title: With weights, even of 1, a refitted leaf is one of the residuals
rules: [objective.leaf-refit, objective.absoluteerror]
releases: up to 3.3
params:
  objective: reg:absoluteerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [2], [2], [2]]
  labels: [-8, -2, 1, 3, 9]
  weights: [1, 1, 1, 1, 3]
probe: [[1], [2]]
# The running weight reaches half the total at −8 on the left, exactly, and at 9 on the right.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, left: {leaf: -8, cover: 2}, right: {leaf: 9, cover: 5}}]
  margins: [-8, 9]
