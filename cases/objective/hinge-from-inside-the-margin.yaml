title: Hinge steps by signs from any margin below 1
rules: [objective.hinge]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 0.25
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [1, 1, 1, 1]
probe: [[1]]
# Every row has g = −1 and h = 1.
expect:
  source: derived
  trees: [{leaf: 1, cover: 4}]
  margins: [1.25]
