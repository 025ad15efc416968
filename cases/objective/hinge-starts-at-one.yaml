title: Hinge starts at its prediction for one Newton step, here 1
rules: [objective.hinge, intercept.fitted]
releases: 2.1+
params:
  objective: binary:hinge
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [1, 1, 0]
probe: [[1]]
# The step is ⅓. Its prediction 1 then serves as the margin, and only the last row is inside: the
# leaf is −1/(1 + 1).
expect:
  source: derived
  base_score: 1
  trees: [{leaf: -0.5, cover: 1}]
  margins: [0.5]
  predictions: [1]
