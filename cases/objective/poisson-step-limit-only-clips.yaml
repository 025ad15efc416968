title: max_delta_step clips Poisson's weights, and leaves its hessian alone
rules: [objective.poisson, leaf.max-delta-step]
releases: ["3.5+"]
params:
  objective: count:poisson
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_delta_step: 0.5
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 4]
probe: [[1], [2]]
# At m = 0, g = 1 − y and h = (2 + y)/3. Both weights are 1.5 in size before the clip.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 1.99999988
      cover: 2.66666675
      left: {leaf: -0.5, cover: 0.666666687}
      right: {leaf: 0.5, cover: 2}
  margins: [-0.5, 0.5]
  predictions: [0.606530666, 1.64872122]
