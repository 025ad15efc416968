title: A logistic model starts one Newton step from the margin 0
rules: [intercept.fitted, objective.logistic]
releases: 2.0 to 2.1
params:
  objective: binary:logistic
  tree_method: exact
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [1], [1]]
  labels: [0, 0, 0, 1]
probe: [[1]]
# At the margin 0, G = 1 and H = 1, so the intercept is p = sigmoid(−1). The leaf is −(4p −
# 1)/(4p(1 − p)).
expect:
  source: derived
  base_score: 0.268941421
  trees: [{leaf: -0.0963391238}]
  margins: [-1.09633912]
