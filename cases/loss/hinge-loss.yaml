title: "The hinge loss is what a margin lacks of 1, and then 0"
rules: [objective.hinge]
params:
  objective: binary:hinge
  tree_method: exact
  base_score: 0
  eta: 0.75
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 1, 1]
  weights: [1, 2, 1, 3]
# The margins are ±0.75, so each of the 7 units of weight lacks 0.25. Then they are ±1.5.
expect:
  source: derived
  losses: [1.75, 0]
