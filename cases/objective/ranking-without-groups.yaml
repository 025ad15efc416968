title: Without groups, all rows form one
rules: [objective.pairwise]
params:
  objective: rank:pairwise
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 1]
probe: [[1], [2]]
# The margins are level, so λ = ½ and h = ½. S = 1 damps nothing, and the leaves are ∓½/(½ + 1).
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      left: {leaf: -0.333333333, cover: 0.5}
      right: {leaf: 0.333333333, cover: 0.5}
  margins: [-0.333333333, 0.333333333]
