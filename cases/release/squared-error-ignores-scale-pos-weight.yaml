title: Squared error ignores scale_pos_weight
rules: [objective.scale-pos-weight, objective.squarederror]
releases: ["3.5+"]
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
# Each row weighs 1, so the leaf is the mean. Weighing the label 1 by 6 would give 1.25.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 1.66666663, cover: 3}]
  margins: [1.66666663]
