title: AFT clips g to ±15 and h to 15, before the weight
rules: [objective.aft]
params:
  objective: survival:aft
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 2
  min_child_weight: 0
  max_depth: 1
  aft_loss_distribution_scale: 0.125
rounds: 1
train:
  rows: [[1], [2]]
  labels: [[0.5, 0.5], [2, 2]]
  weights: [2, 2]
probe: [[1], [2]]
# Unclipped, g = ±64·ln 2 and h = 64. At the weight 2, each side has G = ±30 and H = 30, so the
# leaves are ∓30/32.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 56.25
      left: {leaf: -0.9375, cover: 30}
      right: {leaf: 0.9375, cover: 30}
  margins: [-0.9375, 0.9375]
