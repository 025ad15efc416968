title: A logistic base score is a probability, not a margin
rules: [intercept.given, objective.logistic]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.9375
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0, 1]
probe: [[1]]
# The margin starts at ln 15. G = 2·15/16 − 1 and H = 2·15/256, so the leaf is −0.875/(H + 1).
expect:
  source: derived
  trees: [{leaf: -0.783216783, cover: 0.1171875}]
  margins: [1.92483342]
