title: The cover is the sum of hessians, not the number of rows
rules: [node.cover, objective.logistic]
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
  rows: [[1], [1], [1], [2]]
  labels: [1, 1, 1, 0]
probe: [[1], [2]]
# At p = ½ each row has h = ¼ and g = ∓½. Gain: 1.5²/0.75 + 0.5²/0.25 − 1²/1.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 3
      cover: 1
      left: {leaf: 2, cover: 0.75}
      right: {leaf: -2, cover: 0.25}
  margins: [2, -2]
