title: DART drops a tree whose leaves are near 1e19
params:
  objective: reg:pseudohubererror
  tree_method: hist
  base_score: -1
  learning_rate: 1
  gamma: 0.25
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 1
  seed: 291749199
  booster: dart
  rate_drop: 0.3
  one_drop: true
  sample_type: weighted
  normalize_type: forest
  huber_slope: 0.5
rounds: 14
train:
  rows:
    - [6e-45, 0]
    - [0, 0]
    - [6e-45, 1]
    - [4e-45, 3]
    - [0, 1]
    - [0, 1]
    - [1e-45, 1]
    - [1e-45, 2]
    - [6e-45, 2]
    - [6e-45, 0]
    - [3e-45, 3]
    - [0, 0]
    - [6e-45, 1]
    - [4e-45, 0]
    - [0, 2]
    - [3e-45, 2]
    - [6e-45, 2]
    - [0, 2]
    - [3e-45, 0]
    - [4e-45, 1]
    - [6e-45, 1]
    - [6e-45, 2]
    - [3e-45, 2]
    - [4e-45, 2]
    - [3e-45, 3]
  labels: [9.42397, 0.7523153, 4.8074493, -5.333238, -4.4519463, -4.5416193, 4.9963565, -4.5278196,
    -5.323843, 9.76719, -4.776213, 1.4550891, 5.2102084, 9.398119, -3.7783022, -4.96485, -4.4106665,
    -3.818108, 10.05328, 4.9321785, 5.165861, -4.780569, -4.5910683, -4.92384, -4.810751]
probe: [[1e-45, 1], [6e-45, 0], [3e-45, 2], [0, 2], [3e-45, 2], [3e-45, 2], [4e-45, 2], [0, null]]
