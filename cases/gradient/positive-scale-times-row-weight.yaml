title: scale_pos_weight multiplies the row weight, and does not replace it
rules: [objective.scale-pos-weight, objective.row-weights]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 1.5
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
  weights: [2, 4]
probe: [[1]]
# The rows weigh 2 and 4·1.5. G = 1 − 3 and H = 2.
expect:
  source: derived
  trees: [{leaf: 1, cover: 2}]
  margins: [1]
