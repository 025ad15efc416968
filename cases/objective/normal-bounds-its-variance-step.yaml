title: The hessian of the log variance is (1 + 2z)/6
rules: [objective.normal, intercept.given, predict.link]
releases: ["3.5+"]
params:
  objective: reg:normal
  tree_method: exact
  base_score: 0.5
  lambda: 0
  eta: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [-1, 0.5, 2, -0.5, 3, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second derivative is z/2, and its expectation ½. One base_score serves both outputs, and
# neither has a link.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 4.56161594
      cover: 3.639184
      left: {leaf: 2, cover: 1.21306133}
      right: {leaf: -0.375, cover: 2.42612267}
    - feature: 1
      threshold: 5.5
      missing: left
      gain: 1.83761048
      cover: 3.57775545
      left: {leaf: 0.400644273, cover: 3.41108871}
      right: {leaf: -2.99999952, cover: 0.166666687}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.862120628
      cover: 14.2140274
      left: {leaf: -1.125, cover: 0.406307787}
      right: {leaf: 0.352930397, cover: 13.8077192}
    - feature: 1
      threshold: 5.5
      missing: left
      gain: 1.38645172
      cover: 2.11914706
      left: {leaf: -1.21458685, cover: 1.38142574}
      right: {leaf: 0.48335591, cover: 0.737721264}
  margins: [[1.375, -0.313942552], [0.477930397, -2.01664352], [2.85293031, -0.313942552]]
