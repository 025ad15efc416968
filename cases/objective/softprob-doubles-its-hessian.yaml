title: The hessian of softprob is 2p(1 − p)
rules: [objective.softprob, objective.several-outputs, predict.link]
params:
  objective: multi:softprob
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_class: 2
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
probe: [[1], [2]]
# With p = ½, g = ∓½ and h = ½. The margins differ by 2, so the probabilities are sigmoid(±2).
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 1
      left: {leaf: 1, cover: 0.5}
      right: {leaf: -1, cover: 0.5}
    - feature: 0
      threshold: 1.5
      gain: 1
      left: {leaf: -1, cover: 0.5}
      right: {leaf: 1, cover: 0.5}
  margins: [[1, -1], [-1, 1]]
  predictions: [[0.880797078, 0.119202922], [0.119202922, 0.880797078]]
