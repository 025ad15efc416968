title: Two ranks of approx fall on the two ends of one value's weight
params:
  objective: multi:softmax
  tree_method: approx
  base_score: 0
  learning_rate: 0.5
  gamma: 0.03125
  reg_lambda: 0.5
  min_child_weight: 0.25
  max_depth: 4
  max_bin: 3
  seed: 1259812135
  num_class: 3
rounds: 2
train:
  rows: [[2, 9], [4, -9], [2, -4], [-6, -9], [-1, 7], [8, -4], [3, 5], [-5, 3]]
  labels: [1, 2, 1, 0, 1, 2, 1, 0]
probe: [[null, -4], [-3.5, 8], [3, 5], [5.5, 0.5], [2, -4], [2, null], [null, -4], [2.5, -4]]
