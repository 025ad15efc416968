title: The root may use any feature, however few rows there are
rules: [interaction.groups]
defect: interactions-sized-by-rows
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  interaction_constraints: [[0, 1], [2]]
rounds: 1
train:
  rows: [[0, 0, 1], [0, 0, 2]]
  labels: [0, 4]
probe: [[0, 0, 1], [0, 0, 2]]
# With two rows, xgboost lets the root use only features 0 and 1, which are constant.
expect:
  source: derived
  trees: [{feature: 2, threshold: 1.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
