title: Weights enter Cox's risk sets
rules: [objective.cox, objective.row-weights]
defect: cox-weights
params:
  objective: survival:cox
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 2]
  weights: [3, 1]
probe: [[1], [2]]
# The risk sums are 4 and 1. So g = 3·¾ − 3 and ¾ + 1 − 1, and both rows have h = 9/16. xgboost
# takes the sums as 2 and 1, and weighs g and h afterwards. The loss is
# 3(ln(3e^(4/3) + e^(−4/3)) − 4/3).
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 2
      left: {leaf: 1.33333333, cover: 0.5625}
      right: {leaf: -1.33333333, cover: 0.5625}
  margins: [1.33333333, -1.33333333]
  losses: [3.36452787153]
