title: Tweedie's hessian is (ρya + (3 − ρ)b)/3
rules: [objective.tweedie, predict.link]
releases: ["3.5+"]
params:
  objective: reg:tweedie
  tree_method: exact
  base_score: 2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  tweedie_variance_power: 1.25
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 5, 2, 9, 3]
probe: [[1, 1], [3, 6], [6, 2]]
# At the default ρ = 1.5 this is the second derivative, and ρ and 3 − ρ could be swapped unseen.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 7.32816792
      cover: 12.8937454
      left: {leaf: -1.09090912, cover: 2.31246519}
      right: {leaf: 0.874172211, cover: 10.5812798}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 2.99333024
      cover: 14.2355709
      left: {leaf: 0.386172652, cover: 7.7219615}
      right: {leaf: -0.534255862, cover: 6.51360989}
  margins: [-0.0115892887, 1.03306353, 1.95349205]
  predictions: [0.988477588, 2.8096602, 7.05327511]
