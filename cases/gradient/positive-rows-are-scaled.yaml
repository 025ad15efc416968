title: scale_pos_weight multiplies g and h of the positive rows
rules: [objective.scale-pos-weight]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 3
rounds: 1
train:
  rows: [[1], [2], [2]]
  labels: [0, 0, 1]
probe: [[1], [2]]
# On the left G = ½ and H = ¼; on the right G = ½ − 3·½ and H = 1. Gain: 1 + 1 − 0.5²/1.25.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 1.8
      cover: 1.25
      left: {leaf: -2, cover: 0.25}
      right: {leaf: 1, cover: 1}
  margins: [-2, 1]
