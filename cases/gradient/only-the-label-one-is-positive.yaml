title: scale_pos_weight acts where the label is exactly 1, under squared error too
rules: [objective.scale-pos-weight, objective.squarederror]
releases: up to 3.4
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 6
rounds: 1
train:
  rows: [[1], [1], [1]]
  labels: [0.75, 1, 3.25]
probe: [[1]]
# The rows weigh 1, 6 and 1, so the leaf is (0.75 + 6 + 3.25)/8.
expect:
  source: derived
  trees: [{leaf: 1.25, cover: 8}]
  margins: [1.25]
