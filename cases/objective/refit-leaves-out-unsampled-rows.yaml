title: A leaf is refitted to its sampled rows alone
rules: [objective.leaf-refit, sample.rows]
releases: ["3.3"]
params:
  objective: reg:absoluteerror
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  subsample: 0.5
  seed: 1
rounds: 1
train:
  rows: [[1], [1], [1], [1], [1], [2], [2], [2], [2], [2]]
  labels: [-1, -2, -4, -8, -16, 1, 2, 4, 8, 16]
probe: [[1], [2]]
# The medians of all rows are −4 and 4.
expect:
  source: xgboost 3.3.0
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 5.33333349
      cover: 6
      left: {leaf: -5, cover: 4}
      right: {leaf: 10, cover: 2}
  margins: [-5, 10]
