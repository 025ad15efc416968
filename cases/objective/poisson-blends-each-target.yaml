title: Each target of Poisson has its own blended hessian
rules: [objective.poisson, objective.several-outputs]
releases: ["3.5+"]
params:
  objective: count:poisson
  tree_method: hist
  base_score: 2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [[0, 3], [1, 2], [4, 2]]
probe: [[1], [2], [3]]
# Each column is a problem of its own.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 4.32352924
      cover: 5.66666698
      left: {leaf: -1, cover: 3}
      right: {leaf: 0.75, cover: 2.66666675}
    - feature: 0
      threshold: 2
      missing: right
      gain: 0.270676702
      cover: 6.33333302
      left: {leaf: 0.428571433, cover: 2.33333325}
      right: {leaf: 0, cover: 4}
  margins: [[-0.306852818, 1.12171865], [-0.306852818, 0.693147182], [1.44314718, 0.693147182]]
  predictions: [[0.735758901, 3.07012606], [0.735758901, 2], [4.23400021, 2]]
