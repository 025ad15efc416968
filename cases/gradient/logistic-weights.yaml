title: Row weights also multiply logistic gradients and hessians
rules: [objective.row-weights, objective.logistic]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [2]]
  labels: [0, 1, 1]
  weights: [3, 1, 4]
probe: [[1], [2]]
# On the left G = 3·½ − ½ and H = 1; on the right G = −2 and H = 1. Gain: 1 + 4 − 1²/2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 4.5
      cover: 2
      left: {leaf: -1, cover: 1}
      right: {leaf: 2, cover: 1}
  margins: [-1, 2]
