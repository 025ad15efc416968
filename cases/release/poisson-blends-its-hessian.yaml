title: Poisson's hessian is (2 exp(m) + y)/3, and its weights are not clipped
rules: [objective.poisson, predict.link]
releases: ["3.5+"]
params:
  objective: count:poisson
  tree_method: exact
  base_score: 1.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 5, 2, 9, 3]
probe: [[1, 1], [3, 6], [6, 2]]
# max_delta_step defaults to 0, as for any objective.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 8.59736824
      cover: 12.666667
      left: {leaf: 1.64999998, cover: 6.66666698}
      right: {leaf: 0, cover: 6}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 3.24552011
      cover: 21.0806236
      left: {leaf: -0.522480667, cover: 9.2069788}
      right: {leaf: 0.268622756, cover: 11.8736458}
  margins: [1.53298426, -0.11701557, 2.32408762]
  predictions: [4.63197947, 0.889571369, 10.2173538]
