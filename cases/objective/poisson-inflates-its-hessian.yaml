title: Poisson's hessian is exp(m + 0.7), and its weights are clipped to 0.7
rules: [objective.poisson, predict.link]
releases: up to 3.4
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
# max_delta_step defaults to 0.7 for this objective alone, and does both.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 6.26536703
      cover: 18.1237736
      left: {leaf: -0.331056893, cover: 6.04125786}
      right: {leaf: 0.699999988, cover: 12.0825157}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 4.34030771
      cover: 28.6698112
      left: {leaf: 0.654200673, cover: 12.1655979}
      right: {leaf: -0.133041829, cover: 16.5042133}
  margins: [0.728608847, 0.972423196, 1.75966573]
  predictions: [2.07219577, 2.64434457, 5.8104949]
