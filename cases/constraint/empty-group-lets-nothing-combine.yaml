title: With one empty group, a tree keeps to the feature of its root
rules: [interaction.groups]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  interaction_constraints: [[]]
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0]]
  labels: [0, 4, 10, 14, 40]
probe: [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0]]
# Without constraints, feature 1 would part the rows of the two leaves on the left.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 871.199951
      cover: 5
      left:
        feature: 0
        threshold: 1
        missing: right
        gain: 100
        cover: 4
        left: {leaf: 2, cover: 2}
        right: {leaf: 12, cover: 2}
      right: {leaf: 40, cover: 1}
  margins: [2, 2, 12, 12, 40]
