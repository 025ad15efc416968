title: In rank:map, a pair counts by the change in average precision
rules: [objective.map]
params:
  objective: rank:map
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 7], [5, 2], [6, 4], [7, 5]]
  labels: [0, 1, 1, 1, 0, 1, 0]
  groups: [3, 4]
probe: [[1, 1], [3, 6], [6, 2]]
# Pairs stay within a group. In the first round all margins are level; the second divides by their
# gaps.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 5.5
      missing: left
      gain: 0.260090172
      cover: 1.675565
      left: {leaf: -0.218339503, cover: 1.19607508}
      right: {leaf: 0.324091375, cover: 0.479489923}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 1.95528412
      cover: 8.98343086
      left: {leaf: -0.673485637, cover: 2.0957427}
      right: {leaf: 0.264328212, cover: 6.88768816}
  margins: [-0.89182514, 0.588419557, 0.0459887087]
