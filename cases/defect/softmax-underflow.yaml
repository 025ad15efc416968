title: Softmax does not change when all margins are very negative
rules: [objective.softprob]
defect: softmax-underflow
params:
  objective: multi:softprob
  tree_method: exact
  base_score: -200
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
# With p = ½, g = ∓½ and h = ½. xgboost takes off the largest margin only if it is positive, so
# exp(−200) is 0 and p is NaN.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, left: {leaf: 1}, right: {leaf: -1}}
    - {feature: 0, threshold: 1.5, left: {leaf: -1}, right: {leaf: 1}}
  margins: [[-199, -201], [-201, -199]]
