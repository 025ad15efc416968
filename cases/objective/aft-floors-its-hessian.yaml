title: AFT floors h at 1e-16
rules: [objective.aft]
params:
  objective: survival:aft
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  aft_loss_distribution: logistic
  aft_loss_distribution_scale: 0.5
rounds: 1
train:
  rows: [[1]]
  labels: [[1e-10, 1e-10]]
probe: [[1]]
# z = −46, so g = 2 and the second derivative is 8e-20.
expect:
  source: derived
  trees: [{leaf: -2, cover: 1e-16}]
  margins: [-2]
