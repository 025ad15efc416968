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
  max_delta_step: 0.25
  num_class: 4
rounds: 1
train:
  rows: [[1], [1]]
  labels: [1, 2]
probe: [[1]]
# With p = ¼, classes 1 and 2 have G = −½, and the others ½. H is at most 1, so every weight is
# clipped.
expect:
  source: derived
  trees: [{leaf: -0.25}, {leaf: 0.25}, {leaf: 0.25}, {leaf: -0.25}]
  predictions: [1]
