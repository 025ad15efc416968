title: Of classes with equal margins, softmax predicts the first
rules: [objective.softmax, predict.link]
params:
  objective: multi:softmax
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_class: 4
rounds: 1
train:
  rows: [[1], [1]]
  labels: [1, 2]
probe: [[1]]
# With p = ¼, each class has H = ¾. Classes 1 and 2 have G = −½, the others ½.
expect:
  source: derived
  trees: [{leaf: -0.666666667}, {leaf: 0.666666667}, {leaf: 0.666666667}, {leaf: -0.666666667}]
  predictions: [1]
