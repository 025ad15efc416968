title: Each target of absolute error has its own scale and intercept
rules: [objective.several-outputs, objective.absoluteerror, intercept.fitted]
releases: ["3.4"]
params:
  objective: reg:absoluteerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [[1, 300], [4, -100], [-3, 200], [12, 0], [7, 700], [20, 100]]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second target is far larger than the first.
expect:
  source: xgboost 3.4.1
  base_score: [8.82394409, 77.0903931]
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 95.12146
      cover: 6.38181829
      left: {leaf: -4.28810358, cover: 2.23270559}
      right: {leaf: 2.63279581, cover: 4.1491127}
    - feature: 1
      threshold: 5
      missing: right
      gain: 65729.4609
      cover: 6.43760586
      left: {leaf: 92.1555023, cover: 2.59340978}
      right: {leaf: -86.5063324, cover: 3.84419632}
  margins: [[4.53584051, 169.245895], [4.53584051, -9.41593933], [11.4567394, 169.245895]]
