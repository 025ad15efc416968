title: "Beyond the margin, the hessian of hinge is the smallest normal float32"
rules: [objective.hinge, node.cover]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 2
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [1, 1, 1, 1]
probe: [[1]]
# The cover is 4 · 2⁻¹²⁶.
expect:
  source: derived
  trees: [{leaf: 0, cover: 4.70197740328915e-38}]
  margins: [2]
